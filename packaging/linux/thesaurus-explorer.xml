<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-thesaurus-explorer-project">
    <comment>Thesaurus Explorer project</comment>
    <comment xml:lang="nl">Project van Thesaurus Explorer</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="thesaurus-explorer"/>
    <glob pattern="*.thesaurus"/>
  </mime-type>
</mime-info>
