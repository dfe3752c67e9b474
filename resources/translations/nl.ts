<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="nl">
<context>
    <name>Badges</name>
    <message>
        <source>rejected</source>
        <translation>afgewezen</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>Continue in a copy…</source>
        <translation>Verdergaan in een kopie…</translation>
    </message>
    <message>
        <source>Merge the backup</source>
        <translation>Reservekopie samenvoegen</translation>
    </message>
    <message>
        <source>Ignore it</source>
        <translation>Negeren</translation>
    </message>
    <message>
        <source>This project is read-only or missing, so no decision can be saved.</source>
        <translation>Dit project is alleen-lezen of ontbreekt; beslissingen kunnen dus niet worden opgeslagen.</translation>
    </message>
    <message>
        <source>The backup of {0} has decisions that this file lacks. The file may have been overwritten, or deleted and made anew.</source>
        <translation>De reservekopie van {0} bevat beslissingen die in dit bestand ontbreken. Mogelijk is het bestand overschreven, of verwijderd en opnieuw aangemaakt.</translation>
    </message>
    <message>
        <source>Your decisions are saved, but not backed up. {0}</source>
        <translation>Uw beslissingen zijn opgeslagen, maar er is geen reservekopie van. {0}</translation>
    </message>
</context>
<context>
    <name>BrowsePage</name>
    <message>
        <source>Likely synonyms first</source>
        <translation>Kansrijke synoniemen eerst</translation>
    </message>
    <message>
        <source>Sort the columns by the estimated chance of a synonym.</source>
        <translation>Sorteert de kolommen op de geschatte kans op een synoniem.</translation>
    </message>
    <message>
        <source>Colour by the next sense</source>
        <translation>Kleuren naar de volgende betekenis</translation>
    </message>
    <message>
        <source>Colour by the previous sense</source>
        <translation>Kleuren naar de vorige betekenis</translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation>Notitie schrijven</translation>
    </message>
    <message>
        <source>There is nothing to export for this word.</source>
        <translation>Voor dit woord valt niets te exporteren.</translation>
    </message>
    <message>
        <source>The neighbours cannot be shown</source>
        <translation>De buren kunnen niet worden getoond</translation>
    </message>
</context>
<context>
    <name>BuildCard</name>
    <message>
        <source>Build a new index</source>
        <translation>Nieuwe index bouwen</translation>
    </message>
    <message>
        <source>Add to the open index</source>
        <translation>Aan open index toevoegen</translation>
    </message>
    <message>
        <source>Columns…</source>
        <translation>Kolommen…</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Kolommen</translation>
    </message>
    <message>
        <source>Say which column of a vertical file is which.</source>
        <translation>Geef aan wat er in elke kolom van een verticaal bestand staat.</translation>
    </message>
    <message>
        <source>Build an index</source>
        <translation>Index bouwen</translation>
    </message>
    <message>
        <source>The index “{0}” exists, and has other sources. Replace it?</source>
        <translation>De index ‘{0}’ bestaat al en heeft andere bronnen. Vervangen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Vervangen</translation>
    </message>
    <message>
        <source>The index “{0}” is ready.</source>
        <translation>De index ‘{0}’ is klaar.</translation>
    </message>
    <message>
        <source>Browse it</source>
        <translation>Verkennen</translation>
    </message>
    <message>
        <source>Stopped. Nothing is lost: building again goes on from here.</source>
        <translation>Gestopt. Er is niets verloren: opnieuw bouwen gaat hier verder.</translation>
    </message>
    <message>
        <source>The build stopped without warning (exit code {0}), perhaps for lack of memory. The previous index is whole, and what was read is kept.</source>
        <translation>Het bouwen is onverwacht gestopt (afsluitcode {0}), misschien door geheugengebrek. De vorige index is intact en wat al gelezen was, blijft bewaard.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Doorgaan</translation>
    </message>
    <message>
        <source>Choose the columns…</source>
        <translation>Kolommen kiezen…</translation>
    </message>
    <message>
        <source>Plain text has to be parsed first, and the parser for {0} (spaCy) is not installed. It is free; installing it downloads it from the internet.</source>
        <translation>Platte tekst moet eerst worden ontleed, en de parser voor het {0} (spaCy) is niet geïnstalleerd. Hij is gratis en wordt bij installatie van internet gehaald.</translation>
    </message>
    <message>
        <source>Install it and build</source>
        <translation>Installeren en bouwen</translation>
    </message>
    <message>
        <source>Use a model file…</source>
        <translation>Modelbestand gebruiken…</translation>
    </message>
    <message>
        <source>Open it as a wordnet</source>
        <translation>Openen als wordnet</translation>
    </message>
    <message>
        <source>See Corpora: {0}</source>
        <translation>Zie Corpora: {0}</translation>
    </message>
    <message>
        <source>spaCy models (*.whl *.tar.gz)</source>
        <translation>spaCy-modellen (*.whl *.tar.gz)</translation>
    </message>
    <message>
        <source>Choose a spaCy model</source>
        <translation>Een spaCy-model kiezen</translation>
    </message>
</context>
<context>
    <name>BuildForm</name>
    <message>
        <source>Name of the index</source>
        <translation>Naam van de index</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Map…</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Taal</translation>
    </message>
    <message>
        <source>Recognise the language</source>
        <translation>Taal herkennen</translation>
    </message>
    <message>
        <source>Add same-sentence models</source>
        <translation>Zinsmodellen toevoegen</translation>
    </message>
    <message>
        <source>Also counts the words that share a sentence, to compare syntax with. Takes longer.</source>
        <translation>Telt ook de woorden die in dezelfde zin staan, ter vergelijking met de syntaxis. Duurt langer.</translation>
    </message>
    <message>
        <source>Count repeated sentences</source>
        <translation>Herhaalde zinnen meetellen</translation>
    </message>
    <message>
        <source>Otherwise a sentence that plain text repeats counts once.</source>
        <translation>Anders telt een zin die in platte tekst terugkeert maar één keer.</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Deze computer</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>The address of a Dask scheduler, such as tcp://host:8786, to do the work.</source>
        <translation>Het adres van een Dask-scheduler die het werk doet, zoals tcp://host:8786.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Naam</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Tekst</translation>
    </message>
    <message>
        <source>Corpus</source>
        <translation>Corpus</translation>
    </message>
    <message>
        <source>Keep indexes in</source>
        <translation>Indexen bewaren in</translation>
    </message>
    <message>
        <source>Indexes are kept in {0}</source>
        <translation>Indexen worden bewaard in {0}</translation>
    </message>
    <message>
        <source>Folder for indexes</source>
        <translation>Map voor indexen</translation>
    </message>
</context>
<context>
    <name>CollocateList</name>
    <message>
        <source>count {0}, logDice {1}</source>
        <translation>aantal {0}, logDice {1}</translation>
    </message>
</context>
<context>
    <name>ColumnCard</name>
    <message>
        <source>Never seen in this relation</source>
        <translation>Niet aangetroffen in deze relatie</translation>
    </message>
    <message>
        <source>Too rare for the cut-offs and limits</source>
        <translation>Te zeldzaam voor de drempels en limieten</translation>
    </message>
    <message>
        <source>All hidden by the legend</source>
        <translation>Alles is via de legenda verborgen</translation>
    </message>
    <message>
        <source>No word shares its contexts</source>
        <translation>Geen woord deelt zijn contexten</translation>
    </message>
</context>
<context>
    <name>ColumnChooser</name>
    <message>
        <source>Columns of the vertical file</source>
        <translation>Kolommen van het verticale bestand</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Woord</translation>
    </message>
    <message>
        <source>Lemma</source>
        <translation>Lemma</translation>
    </message>
    <message>
        <source>Part of speech</source>
        <translation>Woordsoort</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>Hoofd</translation>
    </message>
    <message>
        <source>Relation</source>
        <translation>Relatie</translation>
    </message>
    <message>
        <source>Token id (optional)</source>
        <translation>Token-id (optioneel)</translation>
    </message>
    <message>
        <source>Features (optional)</source>
        <translation>Kenmerken (optioneel)</translation>
    </message>
    <message>
        <source>The first tokens</source>
        <translation>De eerste tokens</translation>
    </message>
    <message>
        <source>The head is the position in the sentence of the word that this one depends on, or else that word&apos;s token id.</source>
        <translation>Het hoofd is de positie in de zin van het woord waarvan dit woord afhangt, of anders de token-id van dat woord.</translation>
    </message>
</context>
<context>
    <name>Columns</name>
    <message>
        <source>Neighbours</source>
        <translation>Buren</translation>
    </message>
</context>
<context>
    <name>ColumnsMenu</name>
    <message>
        <source>Columns</source>
        <translation>Kolommen</translation>
    </message>
    <message>
        <source>{0} neighbours</source>
        <translation>{0} buren</translation>
    </message>
</context>
<context>
    <name>CombinationDialog</name>
    <message>
        <source>Saved the model {0}.</source>
        <translation>Het model {0} is opgeslagen.</translation>
    </message>
</context>
<context>
    <name>ComparePage</name>
    <message>
        <source>First word</source>
        <translation>Eerste woord</translation>
    </message>
    <message>
        <source>a noun</source>
        <translation>een substantief</translation>
    </message>
    <message>
        <source>Second word</source>
        <translation>Tweede woord</translation>
    </message>
    <message>
        <source>another noun</source>
        <translation>nog een substantief</translation>
    </message>
    <message>
        <source>Relation</source>
        <translation>Relatie</translation>
    </message>
    <message>
        <source>All relations</source>
        <translation>Alle relaties</translation>
    </message>
    <message>
        <source>Contexts of the first word alone</source>
        <translation>Contexten van alleen het eerste woord</translation>
    </message>
    <message>
        <source>Shared contexts</source>
        <translation>Gedeelde contexten</translation>
    </message>
    <message>
        <source>Contexts of the second word alone</source>
        <translation>Contexten van alleen het tweede woord</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Omwisselen</translation>
    </message>
    <message>
        <source>Swap the words</source>
        <translation>De woorden omwisselen</translation>
    </message>
    <message>
        <source>Type a second noun to compare this one with.</source>
        <translation>Typ een tweede substantief om dit woord mee te vergelijken.</translation>
    </message>
    <message>
        <source>Only {0}</source>
        <translation>Alleen {0}</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Beide</translation>
    </message>
    <message>
        <source>Choose two words first.</source>
        <translation>Kies eerst twee woorden.</translation>
    </message>
</context>
<context>
    <name>ConflictsTab</name>
    <message>
        <source>Conflicts</source>
        <translation>Conflicten</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>De mijne houden</translation>
    </message>
    <message>
        <source>Take theirs</source>
        <translation>Die van de ander overnemen</translation>
    </message>
    <message>
        <source>Keep both senses</source>
        <translation>Beide betekenissen houden</translation>
    </message>
    <message>
        <source>Keep all of mine</source>
        <translation>Overal de mijne houden</translation>
    </message>
    <message>
        <source>Take all of theirs</source>
        <translation>Alles overnemen</translation>
    </message>
    <message>
        <source>In your project</source>
        <translation>In uw project</translation>
    </message>
    <message>
        <source>From your colleague</source>
        <translation>Van uw collega</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Where a colleague has decided otherwise, both decisions wait here.</source>
        <translation>Waar een collega anders heeft beslist, wachten beide beslissingen hier.</translation>
    </message>
    <message>
        <source>No conflicts</source>
        <translation>Geen conflicten</translation>
    </message>
</context>
<context>
    <name>Core</name>
    <message>
        <source>A content word in the noun&apos;s sentence.</source>
        <translation>Een inhoudswoord in dezelfde zin als het substantief.</translation>
    </message>
    <message>
        <source>A content word within five tokens of the noun.</source>
        <translation>Een inhoudswoord op hoogstens vijf tokens van het substantief.</translation>
    </message>
    <message>
        <source>A decision on a synset needs the wordnet.</source>
        <translation>Voor een beslissing over een synset is het wordnet nodig.</translation>
    </message>
    <message>
        <source>A note, reason or definition can have at most {0} characters.</source>
        <translation>Een notitie, reden of definitie telt hoogstens {0} tekens.</translation>
    </message>
    <message>
        <source>A rejection needs a reason.</source>
        <translation>Een afwijzing vraagt om een reden.</translation>
    </message>
    <message>
        <source>A word can have at most {0} characters.</source>
        <translation>Een woord telt hoogstens {0} tekens.</translation>
    </message>
    <message>
        <source>Adjective</source>
        <translation>Adjectief</translation>
    </message>
    <message>
        <source>Adjectives and objects are best</source>
        <translation>Adjectief en object scoren het best</translation>
    </message>
    <message>
        <source>Adjectives find most synonyms</source>
        <translation>Adjectieven vinden de meeste synoniemen</translation>
    </message>
    <message>
        <source>Adverbial PP</source>
        <translation>Bijwoordelijke PP</translation>
    </message>
    <message>
        <source>Agree most</source>
        <translation>Meest eens</translation>
    </message>
    <message>
        <source>All 255 combinations</source>
        <translation>Alle 255 combinaties</translation>
    </message>
    <message>
        <source>Apposition</source>
        <translation>Bijstelling</translation>
    </message>
    <message>
        <source>Apposition is worst</source>
        <translation>Bijstelling scoort het slechtst</translation>
    </message>
    <message>
        <source>But the corpus does not use it like {}</source>
        <translation>Maar het corpus gebruikt het niet zoals {}</translation>
    </message>
    <message>
        <source>But the wordnet does not have it as a kind of {}</source>
        <translation>Maar in het wordnet is het geen soort {}</translation>
    </message>
    <message>
        <source>Cell and row cut-offs</source>
        <translation>Cel- en rijdrempels</translation>
    </message>
    <message>
        <source>Cells are weighted within their own relation, and the relations then stand side by side under the plain measure, without re-ranking; &apos;all&apos; weights the cells of all relations together. The nouns of all bands are pooled.</source>
        <translation>Cellen worden binnen hun eigen relatie gewogen; daarna staan de relaties naast elkaar onder de gewone maat, zonder herordening. ‘all’ weegt de cellen van alle relaties samen. De substantieven van alle banden zijn samengenomen.</translation>
    </message>
    <message>
        <source>Closest relation per model</source>
        <translation>Nauwste relatie per model</translation>
    </message>
    <message>
        <source>Collecting words</source>
        <translation>Woorden verzamelen</translation>
    </message>
    <message>
        <source>Compound</source>
        <translation>Samenstelling</translation>
    </message>
    <message>
        <source>Coordinated with {}, under this synset</source>
        <translation>Nevengeschikt aan {}, onder deze synset</translation>
    </message>
    <message>
        <source>Coordination</source>
        <translation>Nevenschikking</translation>
    </message>
    <message>
        <source>Coordination, normalised</source>
        <translation>Nevenschikking, genormaliseerd</translation>
    </message>
    <message>
        <source>Coordination, with a pair from a list of n nouns counting 1/(n(n-1)).</source>
        <translation>Nevenschikking, waarbij een paar uit een reeks van n substantieven voor 1/(n(n-1)) telt.</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>Tellen</translation>
    </message>
    <message>
        <source>Coverage and traceability</source>
        <translation>Dekking en traceerbaarheid</translation>
    </message>
    <message>
        <source>Coverage is the percentage of test nouns with a vector, and traceability that of the top k neighbours that the wordnet has.</source>
        <translation>De dekking is het percentage testwoorden met een vector, de traceerbaarheid het percentage van de eerste k buren dat in het wordnet staat.</translation>
    </message>
    <message>
        <source>Coverage of two corpora</source>
        <translation>Dekking van twee corpora</translation>
    </message>
    <message>
        <source>Coverage per relation</source>
        <translation>Dekking per relatie</translation>
    </message>
    <message>
        <source>Coverage per setting</source>
        <translation>Dekking per instelling</translation>
    </message>
    <message>
        <source>Current settings</source>
        <translation>Huidige instellingen</translation>
    </message>
    <message>
        <source>Determiner</source>
        <translation>Determinator</translation>
    </message>
    <message>
        <source>Dice† + FR</source>
        <translation>Dice† + FR</translation>
    </message>
    <message>
        <source>Dice† + MI</source>
        <translation>Dice† + MI</translation>
    </message>
    <message>
        <source>Dice† + t-test</source>
        <translation>Dice† + t-toets</translation>
    </message>
    <message>
        <source>Disagree most</source>
        <translation>Meest oneens</translation>
    </message>
    <message>
        <source>Do the findings hold?</source>
        <translation>Houden de bevindingen stand?</translation>
    </message>
    <message>
        <source>Downloading the model</source>
        <translation>Model downloaden</translation>
    </message>
    <message>
        <source>Drawing the figures</source>
        <translation>Figuren tekenen</translation>
    </message>
    <message>
        <source>Dutch</source>
        <translation>Nederlands</translation>
    </message>
    <message>
        <source>Each model&apos;s first neighbour is shown.</source>
        <translation>Van elk model staat hier de eerste buur.</translation>
    </message>
    <message>
        <source>English</source>
        <translation>Engels</translation>
    </message>
    <message>
        <source>EuroWordNet import records</source>
        <translation>Importrecords voor EuroWordNet</translation>
    </message>
    <message>
        <source>Examples per relation</source>
        <translation>Voorbeelden per relatie</translation>
    </message>
    <message>
        <source>Examples per setting</source>
        <translation>Voorbeelden per instelling</translation>
    </message>
    <message>
        <source>Finding likely synonyms</source>
        <translation>Kansrijke synoniemen zoeken</translation>
    </message>
    <message>
        <source>First is higher</source>
        <translation>Eerste is hoger</translation>
    </message>
    <message>
        <source>First minus second at k=1, on the same test nouns. p is from a two-sided permutation test, and is not corrected for the number of tests.</source>
        <translation>Eerste min tweede bij k=1, op dezelfde testwoorden. p komt uit een tweezijdige permutatietoets en is niet gecorrigeerd voor het aantal toetsen.</translation>
    </message>
    <message>
        <source>First neighbours</source>
        <translation>Eerste buren</translation>
    </message>
    <message>
        <source>Following preposition</source>
        <translation>Volgend voorzetsel</translation>
    </message>
    <message>
        <source>French</source>
        <translation>Frans</translation>
    </message>
    <message>
        <source>German</source>
        <translation>Duits</translation>
    </message>
    <message>
        <source>Harms</source>
        <translation>Schaadt</translation>
    </message>
    <message>
        <source>Helps</source>
        <translation>Helpt</translation>
    </message>
    <message>
        <source>Heylen</source>
        <translation>Heylen</translation>
    </message>
    <message>
        <source>Hits of all test nouns</source>
        <translation>Treffers op alle testwoorden</translation>
    </message>
    <message>
        <source>In apposition with {}</source>
        <translation>In bijstelling met {}</translation>
    </message>
    <message>
        <source>Inside a PP</source>
        <translation>Binnen een PP</translation>
    </message>
    <message>
        <source>Installing spaCy</source>
        <translation>spaCy installeren</translation>
    </message>
    <message>
        <source>It ends in {}</source>
        <translation>Het eindigt op {}</translation>
    </message>
    <message>
        <source>It is a compound of {}</source>
        <translation>Het is een samenstelling met {}</translation>
    </message>
    <message>
        <source>Its head is used like {}</source>
        <translation>Het hoofd wordt gebruikt zoals {}</translation>
    </message>
    <message>
        <source>Its head, {}, stands under this synset</source>
        <translation>Het hoofd, {}, staat onder deze synset</translation>
    </message>
    <message>
        <source>Kind of</source>
        <translation>Soort van</translation>
    </message>
    <message>
        <source>LF (empty)</source>
        <translation>LF (leeg)</translation>
    </message>
    <message>
        <source>Line {0} says something else about the same thing.</source>
        <translation>Regel {0} zegt iets anders over hetzelfde.</translation>
    </message>
    <message>
        <source>Linking the wordnet</source>
        <translation>Wordnet koppelen</translation>
    </message>
    <message>
        <source>Looking at the files</source>
        <translation>Bestanden bekijken</translation>
    </message>
    <message>
        <source>MF (empty)</source>
        <translation>MF (leeg)</translation>
    </message>
    <message>
        <source>MI with cosine is best</source>
        <translation>MI met cosinus scoort het best</translation>
    </message>
    <message>
        <source>Mean Wu &amp; Palmer score of the top k neighbours. Neighbours that the wordnet lacks are dropped, and n counts the pairs that remain.</source>
        <translation>Gemiddelde Wu &amp; Palmer-score van de eerste k buren. Buren die niet in het wordnet staan vallen af; n is het aantal paren dat overblijft.</translation>
    </message>
    <message>
        <source>Measures and weights</source>
        <translation>Maten en wegingen</translation>
    </message>
    <message>
        <source>No noun has its first neighbour in the wordnet under every model. This needs a larger corpus or wordnet.</source>
        <translation>Van geen enkel substantief staat de eerste buur bij elk model in het wordnet. Hiervoor is een groter corpus of wordnet nodig.</translation>
    </message>
    <message>
        <source>Normalised coordination</source>
        <translation>Genorm. nevenschikking</translation>
    </message>
    <message>
        <source>Normalised, a pair from a list of n nouns counts 1/(n(n−1)). The cell cut-off applies to the plain count, and the row cut-off to the normalised sum.</source>
        <translation>Genormaliseerd telt een paar uit een reeks van n substantieven voor 1/(n(n−1)). De celdrempel geldt voor het gewone aantal, de rijdrempel voor de genormaliseerde som.</translation>
    </message>
    <message>
        <source>Nothing can be linked to itself.</source>
        <translation>Niets kan aan zichzelf worden gekoppeld.</translation>
    </message>
    <message>
        <source>Nothing has been decided on this, so there is nothing to change.</source>
        <translation>Hierover is niets beslist, dus er valt niets te wijzigen.</translation>
    </message>
    <message>
        <source>Nothing has been decided on this, so there is nothing to withdraw.</source>
        <translation>Hierover is niets beslist, dus er valt niets in te trekken.</translation>
    </message>
    <message>
        <source>OMW tab</source>
        <translation>OMW-tabel</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Object</translation>
    </message>
    <message>
        <source>Oblique</source>
        <translation>Voorzetselgroep</translation>
    </message>
    <message>
        <source>Only a new synset takes a definition. Put the text in the note.</source>
        <translation>Alleen een nieuwe synset krijgt een definitie. Zet de tekst in de notitie.</translation>
    </message>
    <message>
        <source>Only nouns whose first neighbour is in the wordnet under every model are targets.</source>
        <translation>Alleen substantieven waarvan de eerste buur bij elk model in het wordnet staat, zijn doelwoord.</translation>
    </message>
    <message>
        <source>Overlap and dendrogram</source>
        <translation>Overlap en dendrogram</translation>
    </message>
    <message>
        <source>Overlap is the mean over the pairs of models across the fork.</source>
        <translation>De overlap is het gemiddelde over de modelparen aan weerszijden van de splitsing.</translation>
    </message>
    <message>
        <source>Overlap needs at least two models.</source>
        <translation>Voor overlap zijn minstens twee modellen nodig.</translation>
    </message>
    <message>
        <source>Overlap of the models</source>
        <translation>Overlap van de modellen</translation>
    </message>
    <message>
        <source>Paired tests</source>
        <translation>Gepaarde toetsen</translation>
    </message>
    <message>
        <source>Past the studies</source>
        <translation>Verder dan de studies</translation>
    </message>
    <message>
        <source>Percentage of all test nouns, so a neighbour that the wordnet lacks is a miss. Related is any of the four relations.</source>
        <translation>Percentage van alle testwoorden; een buur die niet in het wordnet staat, is dus een misser. Verwant is elk van de vier relaties.</translation>
    </message>
    <message>
        <source>Percentage of the neighbours in the wordnet. A pair counts for its closest relation.</source>
        <translation>Percentage van de buren die in het wordnet staan. Een paar telt mee voor zijn nauwste relatie.</translation>
    </message>
    <message>
        <source>Percentage of the top 100 neighbours in common, averaged over the 10,000 most frequent nouns. The dendrogram is complete linkage on 1 − overlap, without &apos;all&apos;.</source>
        <translation>Percentage gemeenschappelijke buren onder de eerste 100, gemiddeld over de 10.000 frequentste substantieven. Het dendrogram berust op complete linkage van 1 − overlap, zonder ‘all’.</translation>
    </message>
    <message>
        <source>Percentage of the top k neighbours in the wordnet. Each relation that holds for any senses counts, so a pair can count more than once.</source>
        <translation>Percentage van de eerste k buren die in het wordnet staan. Elke relatie tussen welke betekenissen ook telt mee, dus een paar kan meermaals tellen.</translation>
    </message>
    <message>
        <source>Percentage points of all test nouns. The average gain is the Shapley value: what a relation adds, over all orders of adding the eight.</source>
        <translation>Procentpunten van alle testwoorden. De gemiddelde winst is de Shapley-waarde: wat een relatie bijdraagt, over alle volgordes waarin de acht kunnen worden toegevoegd.</translation>
    </message>
    <message>
        <source>Postmodifying PP</source>
        <translation>PP als nabepaling</translation>
    </message>
    <message>
        <source>Predicate</source>
        <translation>Predicaat</translation>
    </message>
    <message>
        <source>Preposition</source>
        <translation>Voorzetsel</translation>
    </message>
    <message>
        <source>Prepositional complement</source>
        <translation>Voorzetselvoorwerp</translation>
    </message>
    <message>
        <source>Ranking neighbours</source>
        <translation>Buren rangschikken</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Lezen</translation>
    </message>
    <message>
        <source>Reading the review sheet</source>
        <translation>Revisielijst lezen</translation>
    </message>
    <message>
        <source>Reading the wordnet</source>
        <translation>Wordnet lezen</translation>
    </message>
    <message>
        <source>Reading vectors</source>
        <translation>Vectoren lezen</translation>
    </message>
    <message>
        <source>Reducing dimensions</source>
        <translation>Dimensies reduceren</translation>
    </message>
    <message>
        <source>Relations of first neighbours</source>
        <translation>Relaties van de eerste buren</translation>
    </message>
    <message>
        <source>Repairing lemmas</source>
        <translation>Lemma&apos;s herstellen</translation>
    </message>
    <message>
        <source>Second is higher</source>
        <translation>Tweede is hoger</translation>
    </message>
    <message>
        <source>Semantic relations</source>
        <translation>Semantische relaties</translation>
    </message>
    <message>
        <source>Semantics per relation</source>
        <translation>Semantiek per relatie</translation>
    </message>
    <message>
        <source>Sentence</source>
        <translation>Zin</translation>
    </message>
    <message>
        <source>Splitting compounds</source>
        <translation>Samenstellingen splitsen</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Subject</translation>
    </message>
    <message>
        <source>Subject and object overlap most</source>
        <translation>Subject en object overlappen het meest</translation>
    </message>
    <message>
        <source>Suggesting places</source>
        <translation>Plaatsen voorstellen</translation>
    </message>
    <message>
        <source>Syntax against proximity</source>
        <translation>Syntaxis tegenover nabijheid</translation>
    </message>
    <message>
        <source>Syntax and bag-of-words</source>
        <translation>Syntaxis en bag-of-words</translation>
    </message>
    <message>
        <source>Syntax and proximity counted</source>
        <translation>Syntaxis en nabijheid geteld</translation>
    </message>
    <message>
        <source>Syntax beats proximity</source>
        <translation>Syntaxis wint van nabijheid</translation>
    </message>
    <message>
        <source>That step has been undone already, or is itself an undo, a redo or a note.</source>
        <translation>Die stap is al ongedaan gemaakt, of is zelf een herroeping, een herhaling of een notitie.</translation>
    </message>
    <message>
        <source>The action “{0}” needs a target.</source>
        <translation>De actie ‘{0}’ heeft een doel nodig.</translation>
    </message>
    <message>
        <source>The action “{0}” takes no target.</source>
        <translation>De actie ‘{0}’ heeft geen doel.</translation>
    </message>
    <message>
        <source>The combination is best</source>
        <translation>De combinatie scoort het best</translation>
    </message>
    <message>
        <source>The corpus calls it a kind of {}</source>
        <translation>Het corpus noemt het een soort {}</translation>
    </message>
    <message>
        <source>The index has no common nouns.</source>
        <translation>De index bevat geen soortnamen.</translation>
    </message>
    <message>
        <source>The lemma just after the noun.</source>
        <translation>Het lemma direct na het substantief.</translation>
    </message>
    <message>
        <source>The lemma just before the noun.</source>
        <translation>Het lemma direct voor het substantief.</translation>
    </message>
    <message>
        <source>The nearest neighbours of a fixed random sample of the test nouns, or of your own.</source>
        <translation>De naaste buren van een vaste aselecte steekproef uit de testwoorden, of van uw eigen woorden.</translation>
    </message>
    <message>
        <source>The new synset “{0}” is not in this project.</source>
        <translation>De nieuwe synset ‘{0}’ staat niet in dit project.</translation>
    </message>
    <message>
        <source>The noun follows a preposition that the verb selects.</source>
        <translation>Het substantief volgt op het vaste voorzetsel van een werkwoord.</translation>
    </message>
    <message>
        <source>The noun has another noun or a name in apposition.</source>
        <translation>Het substantief heeft een ander substantief of een naam als bijstelling.</translation>
    </message>
    <message>
        <source>The noun heads a prepositional phrase that modifies a verb.</source>
        <translation>Het substantief is de kern van een voorzetselgroep die een bijwoordelijke bepaling bij een werkwoord is.</translation>
    </message>
    <message>
        <source>The noun heads a verb&apos;s prepositional phrase.</source>
        <translation>Het substantief is de kern van een voorzetselgroep bij een werkwoord.</translation>
    </message>
    <message>
        <source>The noun is X in &quot;X and other Y&quot;, &quot;Y such as X&quot; or &quot;X is a Y&quot;.</source>
        <translation>Het substantief is X in ‘X en andere Y’, ‘Y zoals X’ of ‘X is een Y’.</translation>
    </message>
    <message>
        <source>The noun is coordinated with another noun.</source>
        <translation>Het substantief is nevengeschikt aan een ander substantief.</translation>
    </message>
    <message>
        <source>The noun is modified by a prepositional phrase.</source>
        <translation>Het substantief heeft een voorzetselgroep als nabepaling.</translation>
    </message>
    <message>
        <source>The noun is modified by an adjective.</source>
        <translation>Het substantief wordt bepaald door een adjectief.</translation>
    </message>
    <message>
        <source>The noun is the direct object of a verb, or the subject of a passive.</source>
        <translation>Het substantief is het lijdend voorwerp van een werkwoord, of het onderwerp van een passieve zin.</translation>
    </message>
    <message>
        <source>The noun is the subject of an active verb.</source>
        <translation>Het substantief is het onderwerp van een actieve zin.</translation>
    </message>
    <message>
        <source>The noun&apos;s PP modifies this noun.</source>
        <translation>De voorzetselgroep van het substantief is een bepaling bij dit woord.</translation>
    </message>
    <message>
        <source>The noun&apos;s determiner and number.</source>
        <translation>De determinator en het getal van het substantief.</translation>
    </message>
    <message>
        <source>The number of different triples that occur at least as often as the cut-off.</source>
        <translation>Het aantal verschillende tripels dat minstens zo vaak voorkomt als de drempel.</translation>
    </message>
    <message>
        <source>The other half of a compound that the noun is part of.</source>
        <translation>Het andere lid van een samenstelling waar het substantief deel van is.</translation>
    </message>
    <message>
        <source>The preposition of a PP modifying the noun.</source>
        <translation>Het voorzetsel van een nabepaling bij het substantief.</translation>
    </message>
    <message>
        <source>The preposition that governs the noun.</source>
        <translation>Het voorzetsel dat het substantief regeert.</translation>
    </message>
    <message>
        <source>The presets compared</source>
        <translation>De profielen vergeleken</translation>
    </message>
    <message>
        <source>The starter is small (19 million tokens), mostly parliamentary and largely Belgian.</source>
        <translation>Het startcorpus is klein (19 miljoen tokens), vooral parlementair en grotendeels Belgisch.</translation>
    </message>
    <message>
        <source>The weakest model that a finding favours (first) against the strongest of the others (second), by Wu &amp; Palmer at k=1 unless it is about overlap or synonyms. The verdict is undecided unless p is under 0.05. A model with n under 30 takes no part.</source>
        <translation>Het zwakste model dat volgens een bevinding wint (eerste) tegenover het sterkste van de overige (tweede), volgens Wu &amp; Palmer bij k=1, tenzij het om overlap of synoniemen gaat. Het oordeel is onbeslist, tenzij p kleiner is dan 0,05. Een model met n onder de 30 doet niet mee.</translation>
    </message>
    <message>
        <source>The word is missing.</source>
        <translation>Het woord ontbreekt.</translation>
    </message>
    <message>
        <source>The wordnet has no noun synset “{0}”.</source>
        <translation>Het wordnet heeft geen nominale synset ‘{0}’.</translation>
    </message>
    <message>
        <source>The wordnet has none of the corpus&apos;s nouns. Are they in the same language?</source>
        <translation>Geen enkel substantief uit het corpus staat in het wordnet. Zijn ze wel in dezelfde taal?</translation>
    </message>
    <message>
        <source>The wordnet itself has no such link, so there is nothing to flag.</source>
        <translation>Het wordnet zelf heeft deze koppeling niet, dus er valt niets te markeren.</translation>
    </message>
    <message>
        <source>The wordnet itself has this link. Flag it if it is wrong.</source>
        <translation>Deze koppeling staat in het wordnet zelf. Markeer haar als ze onjuist is.</translation>
    </message>
    <message>
        <source>There is no open conflict “{0}”.</source>
        <translation>Er is geen openstaand conflict ‘{0}’.</translation>
    </message>
    <message>
        <source>There is nothing to list: this needs more test nouns or more models.</source>
        <translation>Er valt niets te tonen: hiervoor zijn meer testwoorden of meer modellen nodig.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Er valt niets opnieuw te doen.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Er valt niets ongedaan te maken.</translation>
    </message>
    <message>
        <source>These decisions exclude each other. Keep one of them.</source>
        <translation>Deze beslissingen sluiten elkaar uit. Houd er één.</translation>
    </message>
    <message>
        <source>This index has no proximity models. Build it with --proximity.</source>
        <translation>Deze index heeft geen nabijheidsmodellen. Bouw hem met --proximity.</translation>
    </message>
    <message>
        <source>This index was built without sentence contexts, so those models are left out.</source>
        <translation>Deze index is zonder zinscontexten gebouwd; die modellen blijven dus buiten beschouwing.</translation>
    </message>
    <message>
        <source>This link would close a cycle: {0}.</source>
        <translation>Met deze koppeling zou een cyclus ontstaan: {0}.</translation>
    </message>
    <message>
        <source>This needs a second corpus. Name its index with --other-index.</source>
        <translation>Hiervoor is een tweede corpus nodig. Geef de index ervan op met --other-index.</translation>
    </message>
    <message>
        <source>This wordnet lacks the synsets of {0} of the project&apos;s additions, or has other words in them. They were made with {1}. They stay in the project, but are not shown or exported until you open that wordnet.</source>
        <translation>Van {0} aanvullingen in het project ontbreken de synsets in dit wordnet, of bevatten ze andere woorden. Ze zijn gemaakt met {1}. Ze blijven in het project, maar worden pas getoond en geëxporteerd als u dat wordnet opent.</translation>
    </message>
    <message>
        <source>Tokens count every occurrence of a triple, and types each different triple once.</source>
        <translation>Bij tokens telt elk voorkomen van een tripel, bij types elk verschillend tripel één keer.</translation>
    </message>
    <message>
        <source>Triples in two corpora</source>
        <translation>Tripels in twee corpora</translation>
    </message>
    <message>
        <source>Triples per relation</source>
        <translation>Tripels per relatie</translation>
    </message>
    <message>
        <source>Two corpora compared</source>
        <translation>Twee corpora vergeleken</translation>
    </message>
    <message>
        <source>Types by cut-off</source>
        <translation>Types per drempel</translation>
    </message>
    <message>
        <source>Unpacking the model</source>
        <translation>Model uitpakken</translation>
    </message>
    <message>
        <source>Used like compounds of {}</source>
        <translation>Gebruikt zoals samenstellingen met {}</translation>
    </message>
    <message>
        <source>Used like {}, in this synset</source>
        <translation>Gebruikt zoals {}, in deze synset</translation>
    </message>
    <message>
        <source>Used like {}, under this synset</source>
        <translation>Gebruikt zoals {}, onder deze synset</translation>
    </message>
    <message>
        <source>Van der Plas</source>
        <translation>Van der Plas</translation>
    </message>
    <message>
        <source>WN-LMF extension</source>
        <translation>WN-LMF-extensie</translation>
    </message>
    <message>
        <source>WN-LMF lexicon, merged and complete</source>
        <translation>WN-LMF-lexicon, samengevoegd en volledig</translation>
    </message>
    <message>
        <source>Weighting vectors</source>
        <translation>Vectoren wegen</translation>
    </message>
    <message>
        <source>What each relation is worth</source>
        <translation>Wat elke relatie waard is</translation>
    </message>
    <message>
        <source>What the noun is said to be, or what is said to be it.</source>
        <translation>Wat het substantief heet te zijn, of wat zo wordt genoemd.</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Venster</translation>
    </message>
    <message>
        <source>Word after</source>
        <translation>Woord erna</translation>
    </message>
    <message>
        <source>Word before</source>
        <translation>Woord ervoor</translation>
    </message>
    <message>
        <source>Word pairs</source>
        <translation>Woordparen</translation>
    </message>
    <message>
        <source>Wordnet relations per model</source>
        <translation>Wordnetrelaties per model</translation>
    </message>
    <message>
        <source>Words can only be rejected or deferred. To accept, choose a synset.</source>
        <translation>Woorden kunnen alleen worden afgewezen of uitgesteld. Kies een synset om te aanvaarden.</translation>
    </message>
    <message>
        <source>Words that end alike stand here: {}</source>
        <translation>Hier staan woorden met hetzelfde einde: {}</translation>
    </message>
    <message>
        <source>Writing the files</source>
        <translation>Bestanden schrijven</translation>
    </message>
    <message>
        <source>Writing the lexicon</source>
        <translation>Lexicon schrijven</translation>
    </message>
    <message>
        <source>Writing vectors</source>
        <translation>Vectoren schrijven</translation>
    </message>
    <message>
        <source>Wu &amp; Palmer</source>
        <translation>Wu &amp; Palmer</translation>
    </message>
    <message>
        <source>Wu &amp; Palmer by depth</source>
        <translation>Wu &amp; Palmer naar diepte</translation>
    </message>
    <message>
        <source>Wu &amp; Palmer per model</source>
        <translation>Wu &amp; Palmer per model</translation>
    </message>
    <message>
        <source>Wu &amp; Palmer per relation</source>
        <translation>Wu &amp; Palmer per relatie</translation>
    </message>
    <message>
        <source>adjective</source>
        <translation>adjectief</translation>
    </message>
    <message>
        <source>advPP</source>
        <translation>advPP</translation>
    </message>
    <message>
        <source>alone</source>
        <translation>alleen</translation>
    </message>
    <message>
        <source>average gain</source>
        <translation>gemiddelde winst</translation>
    </message>
    <message>
        <source>band</source>
        <translation>band</translation>
    </message>
    <message>
        <source>cell cut-off</source>
        <translation>celdrempel</translation>
    </message>
    <message>
        <source>co-hyponym</source>
        <translation>cohyponiem</translation>
    </message>
    <message>
        <source>combination</source>
        <translation>combinatie</translation>
    </message>
    <message>
        <source>coordination</source>
        <translation>nevenschikking</translation>
    </message>
    <message>
        <source>corpus</source>
        <translation>corpus</translation>
    </message>
    <message>
        <source>cosine + FR</source>
        <translation>cosinus + FR</translation>
    </message>
    <message>
        <source>cosine + MI</source>
        <translation>cosinus + MI</translation>
    </message>
    <message>
        <source>cosine + t-test</source>
        <translation>cosinus + t-toets</translation>
    </message>
    <message>
        <source>count</source>
        <translation>aantal</translation>
    </message>
    <message>
        <source>counts as</source>
        <translation>telt als</translation>
    </message>
    <message>
        <source>coverage</source>
        <translation>dekking</translation>
    </message>
    <message>
        <source>cycles of hypernyms</source>
        <translation>cycli van hyperoniemen</translation>
    </message>
    <message>
        <source>dangling: hypernym links to a missing synset</source>
        <translation>los: hyperoniemkoppelingen naar een ontbrekende synset</translation>
    </message>
    <message>
        <source>dangling: members whose word is in a missing file (cdb_lu, or the base)</source>
        <translation>los: leden waarvan het woord in een ontbrekend bestand staat (cdb_lu of de basis)</translation>
    </message>
    <message>
        <source>dangling: other links to a missing synset</source>
        <translation>los: andere koppelingen naar een ontbrekende synset</translation>
    </message>
    <message>
        <source>difference</source>
        <translation>verschil</translation>
    </message>
    <message>
        <source>does not hold</source>
        <translation>houdt geen stand</translation>
    </message>
    <message>
        <source>dropped</source>
        <translation>afgevallen</translation>
    </message>
    <message>
        <source>example</source>
        <translation>voorbeeld</translation>
    </message>
    <message>
        <source>figure 3.1</source>
        <translation>figuur 3.1</translation>
    </message>
    <message>
        <source>figure 7.2</source>
        <translation>figuur 7.2</translation>
    </message>
    <message>
        <source>figure 7.3</source>
        <translation>figuur 7.3</translation>
    </message>
    <message>
        <source>figure 7.4</source>
        <translation>figuur 7.4</translation>
    </message>
    <message>
        <source>figure 7.5</source>
        <translation>figuur 7.5</translation>
    </message>
    <message>
        <source>finding</source>
        <translation>bevinding</translation>
    </message>
    <message>
        <source>first</source>
        <translation>eerste</translation>
    </message>
    <message>
        <source>frequent nouns</source>
        <translation>frequente substantieven</translation>
    </message>
    <message>
        <source>gain as the last</source>
        <translation>winst als laatste</translation>
    </message>
    <message>
        <source>gain over all eight</source>
        <translation>winst op alle acht</translation>
    </message>
    <message>
        <source>hit</source>
        <translation>treffer</translation>
    </message>
    <message>
        <source>holds</source>
        <translation>houdt stand</translation>
    </message>
    <message>
        <source>hypernym</source>
        <translation>hyperoniem</translation>
    </message>
    <message>
        <source>hypernym links</source>
        <translation>hyperoniemkoppelingen</translation>
    </message>
    <message>
        <source>hyponym</source>
        <translation>hyponiem</translation>
    </message>
    <message>
        <source>ignored: extensions of other lexicons</source>
        <translation>genegeerd: extensies van andere lexicons</translation>
    </message>
    <message>
        <source>ignored: files that are no wordnet</source>
        <translation>genegeerd: bestanden die geen wordnet zijn</translation>
    </message>
    <message>
        <source>ignored: links from a synset to itself</source>
        <translation>genegeerd: koppelingen van een synset naar zichzelf</translation>
    </message>
    <message>
        <source>ignored: other languages</source>
        <translation>genegeerd: andere talen</translation>
    </message>
    <message>
        <source>ignored: senses without a synset</source>
        <translation>genegeerd: betekenissen zonder synset</translation>
    </message>
    <message>
        <source>ignored: senses without a word</source>
        <translation>genegeerd: betekenissen zonder woord</translation>
    </message>
    <message>
        <source>ignored: synsets of a lexicon that shares none with this one</source>
        <translation>genegeerd: synsets van een lexicon dat er geen met dit lexicon deelt</translation>
    </message>
    <message>
        <source>ignored: synsets without an id</source>
        <translation>genegeerd: synsets zonder id</translation>
    </message>
    <message>
        <source>in common</source>
        <translation>gedeeld</translation>
    </message>
    <message>
        <source>index</source>
        <translation>index</translation>
    </message>
    <message>
        <source>index (second)</source>
        <translation>index (tweede)</translation>
    </message>
    <message>
        <source>inflected</source>
        <translation>verbogen of vervoegd</translation>
    </message>
    <message>
        <source>least overlap</source>
        <translation>minste overlap</translation>
    </message>
    <message>
        <source>malformed</source>
        <translation>misvormd</translation>
    </message>
    <message>
        <source>measure</source>
        <translation>maat</translation>
    </message>
    <message>
        <source>method</source>
        <translation>methode</translation>
    </message>
    <message>
        <source>miss</source>
        <translation>misser</translation>
    </message>
    <message>
        <source>model</source>
        <translation>model</translation>
    </message>
    <message>
        <source>neighbour</source>
        <translation>buur</translation>
    </message>
    <message>
        <source>none</source>
        <translation>geen</translation>
    </message>
    <message>
        <source>normalised</source>
        <translation>genormaliseerd</translation>
    </message>
    <message>
        <source>normalised, no row cut-off</source>
        <translation>genormaliseerd, zonder rijdrempel</translation>
    </message>
    <message>
        <source>not testable</source>
        <translation>niet toetsbaar</translation>
    </message>
    <message>
        <source>noun</source>
        <translation>substantief</translation>
    </message>
    <message>
        <source>noun senses</source>
        <translation>nominale betekenissen</translation>
    </message>
    <message>
        <source>noun synsets</source>
        <translation>nominale synsets</translation>
    </message>
    <message>
        <source>noun synsets that the lending wordnet lacks</source>
        <translation>nominale synsets die in het wordnet van de hiërarchie ontbreken</translation>
    </message>
    <message>
        <source>noun synsets without a word</source>
        <translation>nominale synsets zonder woord</translation>
    </message>
    <message>
        <source>nouns</source>
        <translation>substantieven</translation>
    </message>
    <message>
        <source>other links, kept for export</source>
        <translation>andere koppelingen, bewaard voor export</translation>
    </message>
    <message>
        <source>other synsets, kept for export</source>
        <translation>andere synsets, bewaard voor export</translation>
    </message>
    <message>
        <source>overlap</source>
        <translation>overlap</translation>
    </message>
    <message>
        <source>own</source>
        <translation>eigen</translation>
    </message>
    <message>
        <source>plain</source>
        <translation>gewoon</translation>
    </message>
    <message>
        <source>random</source>
        <translation>willekeurig</translation>
    </message>
    <message>
        <source>rank</source>
        <translation>rang</translation>
    </message>
    <message>
        <source>rare or close to everything</source>
        <translation>zeldzaam of dicht bij alles</translation>
    </message>
    <message>
        <source>related</source>
        <translation>verwant</translation>
    </message>
    <message>
        <source>related first</source>
        <translation>verwant op 1</translation>
    </message>
    <message>
        <source>relation</source>
        <translation>relatie</translation>
    </message>
    <message>
        <source>roots</source>
        <translation>topknopen</translation>
    </message>
    <message>
        <source>row cut-off</source>
        <translation>rijdrempel</translation>
    </message>
    <message>
        <source>scored</source>
        <translation>beoordeeld</translation>
    </message>
    <message>
        <source>second</source>
        <translation>tweede</translation>
    </message>
    <message>
        <source>section 3.5.6</source>
        <translation>paragraaf 3.5.6</translation>
    </message>
    <message>
        <source>setting</source>
        <translation>instelling</translation>
    </message>
    <message>
        <source>settings</source>
        <translation>instellingen</translation>
    </message>
    <message>
        <source>share of neighbours</source>
        <translation>aandeel van de buren</translation>
    </message>
    <message>
        <source>share of test nouns</source>
        <translation>aandeel van de testwoorden</translation>
    </message>
    <message>
        <source>shared contexts</source>
        <translation>gedeelde contexten</translation>
    </message>
    <message>
        <source>shared targets</source>
        <translation>gedeelde doelwoorden</translation>
    </message>
    <message>
        <source>spelling</source>
        <translation>spelling</translation>
    </message>
    <message>
        <source>spelling and direct links</source>
        <translation>spelling en directe verbanden</translation>
    </message>
    <message>
        <source>study</source>
        <translation>studie</translation>
    </message>
    <message>
        <source>synonym</source>
        <translation>synoniem</translation>
    </message>
    <message>
        <source>synonym first</source>
        <translation>synoniem op 1</translation>
    </message>
    <message>
        <source>synonym in top 10</source>
        <translation>synoniem in top 10</translation>
    </message>
    <message>
        <source>syntax</source>
        <translation>syntaxis</translation>
    </message>
    <message>
        <source>table 3.10</source>
        <translation>tabel 3.10</translation>
    </message>
    <message>
        <source>table 3.11</source>
        <translation>tabel 3.11</translation>
    </message>
    <message>
        <source>table 3.12</source>
        <translation>tabel 3.12</translation>
    </message>
    <message>
        <source>table 3.13</source>
        <translation>tabel 3.13</translation>
    </message>
    <message>
        <source>table 3.14</source>
        <translation>tabel 3.14</translation>
    </message>
    <message>
        <source>table 3.15</source>
        <translation>tabel 3.15</translation>
    </message>
    <message>
        <source>table 3.17</source>
        <translation>tabel 3.17</translation>
    </message>
    <message>
        <source>table 3.18</source>
        <translation>tabel 3.18</translation>
    </message>
    <message>
        <source>table 3.20</source>
        <translation>tabel 3.20</translation>
    </message>
    <message>
        <source>table 3.3</source>
        <translation>tabel 3.3</translation>
    </message>
    <message>
        <source>table 3.5</source>
        <translation>tabel 3.5</translation>
    </message>
    <message>
        <source>table 3.6</source>
        <translation>tabel 3.6</translation>
    </message>
    <message>
        <source>table 3.7</source>
        <translation>tabel 3.7</translation>
    </message>
    <message>
        <source>table 3.8</source>
        <translation>tabel 3.8</translation>
    </message>
    <message>
        <source>table 3.9</source>
        <translation>tabel 3.9</translation>
    </message>
    <message>
        <source>table 7.2</source>
        <translation>tabel 7.2</translation>
    </message>
    <message>
        <source>test set</source>
        <translation>testset</translation>
    </message>
    <message>
        <source>tokens</source>
        <translation>tokens</translation>
    </message>
    <message>
        <source>tokens with hapaxes</source>
        <translation>tokens met hapaxen</translation>
    </message>
    <message>
        <source>traceability</source>
        <translation>traceerbaarheid</translation>
    </message>
    <message>
        <source>types</source>
        <translation>types</translation>
    </message>
    <message>
        <source>types with hapaxes</source>
        <translation>types met hapaxen</translation>
    </message>
    <message>
        <source>undecided</source>
        <translation>onbeslist</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>onbekend</translation>
    </message>
    <message>
        <source>verb</source>
        <translation>werkwoord</translation>
    </message>
    <message>
        <source>verdict</source>
        <translation>oordeel</translation>
    </message>
    <message>
        <source>what</source>
        <translation>wat</translation>
    </message>
    <message>
        <source>{0} has already decided exactly this.</source>
        <translation>{0} heeft precies dit al beslist.</translation>
    </message>
    <message>
        <source>{0} is “{1}”, not “{2}”. Give only the id, or only the word.</source>
        <translation>{0} is ‘{1}’, niet ‘{2}’. Geef alleen de id of alleen het woord.</translation>
    </message>
    <message>
        <source>“{0}” already has a sense directly under “{1}”.</source>
        <translation>‘{0}’ heeft al een betekenis direct onder ‘{1}’.</translation>
    </message>
    <message>
        <source>“{0}” already has a synset of its own.</source>
        <translation>‘{0}’ heeft al een eigen synset.</translation>
    </message>
    <message>
        <source>“{0}” and “{1}” are already antonyms.</source>
        <translation>‘{0}’ en ‘{1}’ zijn al antoniemen.</translation>
    </message>
    <message>
        <source>“{0}” and “{1}” are already co-hyponyms.</source>
        <translation>‘{0}’ en ‘{1}’ zijn al cohyponiemen.</translation>
    </message>
    <message>
        <source>“{0}” has been given a place. Withdraw that first.</source>
        <translation>‘{0}’ heeft al een plaats gekregen. Trek die eerst in.</translation>
    </message>
    <message>
        <source>“{0}” has several senses. Give one of: {1}.</source>
        <translation>‘{0}’ heeft meerdere betekenissen. Kies uit: {1}.</translation>
    </message>
    <message>
        <source>“{0}” is already directly under “{1}”.</source>
        <translation>‘{0}’ staat al direct onder ‘{1}’.</translation>
    </message>
    <message>
        <source>“{0}” is already in the synset “{1}”.</source>
        <translation>‘{0}’ staat al in de synset ‘{1}’.</translation>
    </message>
    <message>
        <source>“{0}” is no action. Choose from {1}.</source>
        <translation>‘{0}’ is geen actie. Kies uit {1}.</translation>
    </message>
    <message>
        <source>“{0}” is no verdict. Choose from {1}.</source>
        <translation>‘{0}’ is geen oordeel. Kies uit {1}.</translation>
    </message>
</context>
<context>
    <name>Curate</name>
    <message>
        <source>Western European, as Excel saves CSV (cp1252)</source>
        <translation>West-Europees, zoals Excel CSV opslaat (cp1252)</translation>
    </message>
    <message>
        <source>Unicode text, as Excel and Notepad save it (utf-16)</source>
        <translation>Unicode-tekst, zoals Excel en Kladblok die opslaan (utf-16)</translation>
    </message>
    <message>
        <source>Macintosh (mac-roman)</source>
        <translation>Macintosh (mac-roman)</translation>
    </message>
    <message>
        <source>This file is not UTF-8. Choose or type its encoding:</source>
        <translation>Dit bestand is geen UTF-8. Kies of typ de codering:</translation>
    </message>
    <message>
        <source>Nothing stands on this in your project.</source>
        <translation>In uw project geldt hierover geen beslissing.</translation>
    </message>
    <message>
        <source>Definition of a new synset (E)</source>
        <translation>Definitie van een nieuwe synset (E)</translation>
    </message>
    <message>
        <source>Definition</source>
        <translation>Definitie</translation>
    </message>
    <message>
        <source>What {0} and {1} share</source>
        <translation>Wat {0} en {1} delen</translation>
    </message>
    <message>
        <source>How {0} is used</source>
        <translation>Hoe {0} wordt gebruikt</translation>
    </message>
    <message>
        <source>Typical contexts</source>
        <translation>Typische contexten</translation>
    </message>
    <message>
        <source>context</source>
        <translation>context</translation>
    </message>
    <message>
        <source>relation</source>
        <translation>relatie</translation>
    </message>
    <message>
        <source>Reasons</source>
        <translation>Redenen</translation>
    </message>
    <message>
        <source>The corpus lacks {0}</source>
        <translation>{0} komt niet in het corpus voor</translation>
    </message>
    <message>
        <source>So there are no contexts to show, only spelling to go by.</source>
        <translation>Er zijn dus geen contexten; alleen de spelling geeft houvast.</translation>
    </message>
    <message>
        <source>Type a word, and choose from the list.</source>
        <translation>Typ een woord en kies uit de lijst.</translation>
    </message>
    <message>
        <source>synonym in</source>
        <translation>synoniem in</translation>
    </message>
    <message>
        <source>new under</source>
        <translation>nieuw onder</translation>
    </message>
    <message>
        <source>new synset</source>
        <translation>nieuwe synset</translation>
    </message>
    <message>
        <source>linked under</source>
        <translation>gekoppeld onder</translation>
    </message>
    <message>
        <source>co-hyponym</source>
        <translation>cohyponiem</translation>
    </message>
    <message>
        <source>antonym</source>
        <translation>antoniem</translation>
    </message>
    <message>
        <source>Places in the wordnet</source>
        <translation>Plaatsen in het wordnet</translation>
    </message>
    <message>
        <source>Chance that this is right: {0}</source>
        <translation>Kans dat dit klopt: {0}</translation>
    </message>
    <message>
        <source>In the wordnet</source>
        <translation>In het wordnet</translation>
    </message>
    <message>
        <source>guess, {0}</source>
        <translation>gok, {0}</translation>
    </message>
    <message>
        <source>and {0} more</source>
        <translation>en nog {0}</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Aanvaard</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Afgewezen</translation>
    </message>
    <message>
        <source>Deferred</source>
        <translation>Uitgesteld</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>Gemarkeerd</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>Ingetrokken</translation>
    </message>
    <message>
        <source>wrong sense</source>
        <translation>verkeerde betekenis</translation>
    </message>
    <message>
        <source>too broad</source>
        <translation>te ruim</translation>
    </message>
    <message>
        <source>too narrow</source>
        <translation>te eng</translation>
    </message>
    <message>
        <source>opposite</source>
        <translation>tegengesteld</translation>
    </message>
    <message>
        <source>only associated</source>
        <translation>alleen geassocieerd</translation>
    </message>
    <message>
        <source>unrelated</source>
        <translation>niet verwant</translation>
    </message>
    <message>
        <source>parser error</source>
        <translation>parserfout</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>een eigennaam</translation>
    </message>
    <message>
        <source>not worth an entry</source>
        <translation>niet lemmawaardig</translation>
    </message>
    <message>
        <source>{0} in the synset “{1}”</source>
        <translation>{0} in de synset ‘{1}’</translation>
    </message>
    <message>
        <source>{0} as a new synset under “{1}”</source>
        <translation>{0} als nieuwe synset onder ‘{1}’</translation>
    </message>
    <message>
        <source>{0} as a new synset with no hypernym</source>
        <translation>{0} als nieuwe synset zonder hyperoniem</translation>
    </message>
    <message>
        <source>“{0}” under “{1}”</source>
        <translation>‘{0}’ onder ‘{1}’</translation>
    </message>
    <message>
        <source>“{0}” and “{1}” as co-hyponyms</source>
        <translation>‘{0}’ en ‘{1}’ als cohyponiemen</translation>
    </message>
    <message>
        <source>“{0}” and “{1}” as antonyms</source>
        <translation>‘{0}’ en ‘{1}’ als antoniemen</translation>
    </message>
    <message>
        <source>{0} and {1} as neighbours</source>
        <translation>{0} en {1} als buren</translation>
    </message>
    <message>
        <source>the word {0}</source>
        <translation>het woord {0}</translation>
    </message>
    <message>
        <source>note on {0}</source>
        <translation>notitie bij {0}</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>Geschreven</translation>
    </message>
    <message>
        <source>everything from {0}</source>
        <translation>alles uit {0}</translation>
    </message>
    <message>
        <source>the resolution of a conflict</source>
        <translation>de oplossing van een conflict</translation>
    </message>
    <message>
        <source>{0} decisions</source>
        <translation>{0} beslissingen</translation>
    </message>
</context>
<context>
    <name>CuratePage</name>
    <message>
        <source>Merge a colleague&apos;s project…</source>
        <translation>Project van een collega samenvoegen…</translation>
    </message>
    <message>
        <source>Read a review sheet…</source>
        <translation>Revisielijst inlezen…</translation>
    </message>
    <message>
        <source>Parts of Curate</source>
        <translation>Onderdelen van Redigeren</translation>
    </message>
    <message>
        <source>Decide</source>
        <translation>Beslissen</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Geschiedenis</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>Conflicten</translation>
    </message>
    <message>
        <source>Write a review sheet of the decisions…</source>
        <translation>Revisielijst van de beslissingen maken…</translation>
    </message>
    <message>
        <source>Write a review sheet of this queue…</source>
        <translation>Revisielijst van deze werklijst maken…</translation>
    </message>
    <message>
        <source>Save a copy of the project…</source>
        <translation>Kopie van het project opslaan…</translation>
    </message>
    <message>
        <source>Show the backups</source>
        <translation>Reservekopieën tonen</translation>
    </message>
    <message>
        <source>Restore a damaged project…</source>
        <translation>Beschadigd project herstellen…</translation>
    </message>
    <message>
        <source>Export additions…</source>
        <translation>Aanvullingen exporteren…</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Project</translation>
    </message>
    <message>
        <source>Deciding as {0}</source>
        <translation>U beslist als {0}</translation>
    </message>
    <message>
        <source>Restore {0} from its backup</source>
        <translation>{0} herstellen uit de reservekopie</translation>
    </message>
    <message>
        <source>Decisions are kept in a project. Open or make one from the File menu.</source>
        <translation>Beslissingen worden bewaard in een project. Open of maak er een via het menu Bestand.</translation>
    </message>
    <message>
        <source>No project is open</source>
        <translation>Er is geen project geopend</translation>
    </message>
    <message>
        <source>Conflicts ({0})</source>
        <translation>Conflicten ({0})</translation>
    </message>
    <message>
        <source>Your name, as colleagues will see it with your decisions:</source>
        <translation>Uw naam, zoals collega&apos;s die bij uw beslissingen zien:</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Auteur</translation>
    </message>
</context>
<context>
    <name>DecideTab</name>
    <message>
        <source>Accept the selected place</source>
        <translation>Geselecteerde plaats aanvaarden</translation>
    </message>
    <message>
        <source>Make it a synonym here</source>
        <translation>Hier als synoniem opnemen</translation>
    </message>
    <message>
        <source>Make it a new synset below</source>
        <translation>Hieronder als nieuwe synset opnemen</translation>
    </message>
    <message>
        <source>Reject, with a reason</source>
        <translation>Afwijzen, met een reden</translation>
    </message>
    <message>
        <source>Defer the word</source>
        <translation>Woord uitstellen</translation>
    </message>
    <message>
        <source>Accept, and stay for another sense</source>
        <translation>Aanvaarden en blijven voor nog een betekenis</translation>
    </message>
    <message>
        <source>Make it a synset with no hypernym</source>
        <translation>Opnemen als synset zonder hyperoniem</translation>
    </message>
    <message>
        <source>Withdraw the decision</source>
        <translation>Beslissing intrekken</translation>
    </message>
    <message>
        <source>Find any place</source>
        <translation>Zelf een plaats zoeken</translation>
    </message>
    <message>
        <source>Broader places</source>
        <translation>Ruimere plaatsen</translation>
    </message>
    <message>
        <source>Narrower places</source>
        <translation>Engere plaatsen</translation>
    </message>
    <message>
        <source>Back to the suggestions</source>
        <translation>Terug naar de voorstellen</translation>
    </message>
    <message>
        <source>Evidence for the next reason</source>
        <translation>Bewijsmateriaal bij de volgende reden</translation>
    </message>
    <message>
        <source>Show the word in Browse</source>
        <translation>Woord tonen in Verkennen</translation>
    </message>
    <message>
        <source>Write the definition</source>
        <translation>Definitie schrijven</translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation>Notitie schrijven</translation>
    </message>
    <message>
        <source>Link two senses…</source>
        <translation>Twee betekenissen koppelen…</translation>
    </message>
    <message>
        <source>Flag a link as wrong…</source>
        <translation>Koppeling als onjuist markeren…</translation>
    </message>
    <message>
        <source>Next word</source>
        <translation>Volgend woord</translation>
    </message>
    <message>
        <source>Previous word</source>
        <translation>Vorig woord</translation>
    </message>
    <message>
        <source>Next queue</source>
        <translation>Volgende werklijst</translation>
    </message>
    <message>
        <source>Paste a word list</source>
        <translation>Woordenlijst plakken</translation>
    </message>
    <message>
        <source>Type or open a word list…</source>
        <translation>Woordenlijst typen of openen…</translation>
    </message>
    <message>
        <source>Synonym</source>
        <translation>Synoniem</translation>
    </message>
    <message>
        <source>Below</source>
        <translation>Eronder</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Afwijzen</translation>
    </message>
    <message>
        <source>Defer</source>
        <translation>Uitstellen</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Aanvaarden</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Meer</translation>
    </message>
    <message>
        <source>Esc goes back to Browse.</source>
        <translation>Met Esc gaat u terug naar Verkennen.</translation>
    </message>
    <message>
        <source>Word list…</source>
        <translation>Woordenlijst…</translation>
    </message>
    <message>
        <source>Looking for words…</source>
        <translation>Woorden zoeken…</translation>
    </message>
    <message>
        <source>Look for more</source>
        <translation>Meer zoeken</translation>
    </message>
    <message>
        <source>P goes back over the words, and Q takes the next queue.</source>
        <translation>Met P gaat u terug door de woorden, met Q naar de volgende werklijst.</translation>
    </message>
    <message>
        <source>This queue is done</source>
        <translation>Deze werklijst is af</translation>
    </message>
    <message>
        <source>Paste nouns with Ctrl+V, or open a text file or a spreadsheet.</source>
        <translation>Plak substantieven met Ctrl+V, of open een tekstbestand of een rekenblad.</translation>
    </message>
    <message>
        <source>Your word list is empty</source>
        <translation>Uw woordenlijst is leeg</translation>
    </message>
    <message>
        <source>Q takes the next queue, and Ctrl+V pastes a list of your own.</source>
        <translation>Met Q gaat u naar de volgende werklijst; met Ctrl+V plakt u een eigen lijst.</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>Opnieuw zoeken</translation>
    </message>
    <message>
        <source>Nothing is waiting here</source>
        <translation>Hier ligt niets te wachten</translation>
    </message>
</context>
<context>
    <name>Desk</name>
    <message>
        <source>No project is open, so nothing was saved.</source>
        <translation>Er is geen project geopend, dus er is niets opgeslagen.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Ongedaan maken</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Opnieuw</translation>
    </message>
    <message>
        <source>Undone – {0}</source>
        <translation>Ongedaan gemaakt – {0}</translation>
    </message>
    <message>
        <source>Redone – {0}</source>
        <translation>Opnieuw gedaan – {0}</translation>
    </message>
    <message>
        <source>This could not be saved in the project. Copy what you want to keep.</source>
        <translation>Dit kon niet in het project worden opgeslagen. Kopieer wat u wilt bewaren.</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Niet opgeslagen</translation>
    </message>
</context>
<context>
    <name>Encoding</name>
    <message>
        <source>UTF-8 (usual)</source>
        <translation>UTF-8 (gangbaar)</translation>
    </message>
    <message>
        <source>Windows-1252 (Western)</source>
        <translation>Windows-1252 (West-Europees)</translation>
    </message>
    <message>
        <source>Windows-1250 (Central European)</source>
        <translation>Windows-1250 (Midden-Europees)</translation>
    </message>
    <message>
        <source>Windows-1251 (Cyrillic)</source>
        <translation>Windows-1251 (cyrillisch)</translation>
    </message>
    <message>
        <source>How the files store letters such as ë. A file that does not fit is refused.</source>
        <translation>Hoe de bestanden letters als ë opslaan. Een bestand dat daar niet aan voldoet, wordt geweigerd.</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Codering</translation>
    </message>
</context>
<context>
    <name>EvaluatePage</name>
    <message>
        <source>Run everything</source>
        <translation>Alles uitvoeren</translation>
    </message>
    <message>
        <source>Save as a model…</source>
        <translation>Opslaan als model…</translation>
    </message>
    <message>
        <source>This table…</source>
        <translation>Deze tabel…</translation>
    </message>
    <message>
        <source>This figure…</source>
        <translation>Deze figuur…</translation>
    </message>
    <message>
        <source>Everything as one report…</source>
        <translation>Alles als één rapport…</translation>
    </message>
    <message>
        <source>Everything into a folder…</source>
        <translation>Alles naar een map…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporteren</translation>
    </message>
    <message>
        <source>Running the experiment…</source>
        <translation>Het experiment loopt…</translation>
    </message>
    <message>
        <source>Run it</source>
        <translation>Uitvoeren</translation>
    </message>
    <message>
        <source>The experiment was stopped</source>
        <translation>Het experiment is gestopt</translation>
    </message>
    <message>
        <source>The experiment failed</source>
        <translation>Het experiment is mislukt</translation>
    </message>
    <message>
        <source>{0} of {1} done</source>
        <translation>{0} van {1} klaar</translation>
    </message>
    <message>
        <source>This experiment needs more</source>
        <translation>Dit experiment heeft meer nodig</translation>
    </message>
    <message>
        <source>Click a score for its words; Ctrl+click a second for a paired test.</source>
        <translation>Klik op een score voor de woorden erachter; Ctrl+klik op een tweede voor een gepaarde toets.</translation>
    </message>
    <message>
        <source>It sets this corpus beside a second one, on the same test nouns.</source>
        <translation>Het zet dit corpus naast een tweede, op dezelfde testwoorden.</translation>
    </message>
    <message>
        <source>Choose an index…</source>
        <translation>Index kiezen…</translation>
    </message>
    <message>
        <source>It needs the proximity models, which this index was built without.</source>
        <translation>Het heeft de nabijheidsmodellen nodig, en deze index is zonder gebouwd.</translation>
    </message>
    <message>
        <source>Go to Corpora</source>
        <translation>Naar Corpora</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Rapport</translation>
    </message>
    <message>
        <source>Where to make the folder of results</source>
        <translation>Waar de map met resultaten moet komen</translation>
    </message>
</context>
<context>
    <name>EvidencePanel</name>
    <message>
        <source>Thin evidence: too few contexts to trust</source>
        <translation>Mager bewijs: te weinig contexten om op te vertrouwen</translation>
    </message>
    <message>
        <source>Select a neighbour to see why it is one.</source>
        <translation>Selecteer een buur om te zien waarom het er een is.</translation>
    </message>
    <message>
        <source>The word sketch has the contexts in which this word was seen.</source>
        <translation>Het woordprofiel toont de contexten waarin dit woord is aangetroffen.</translation>
    </message>
    <message>
        <source>Estimate, no fact: {0}</source>
        <translation>Schatting, geen feit: {0}</translation>
    </message>
    <message>
        <source>Rank: {0}</source>
        <translation>Rang: {0}</translation>
    </message>
    <message>
        <source>Score {0} ({1})</source>
        <translation>Score {0} ({1})</translation>
    </message>
</context>
<context>
    <name>Exchange</name>
    <message>
        <source>Projects (*{0})</source>
        <translation>Projecten (*{0})</translation>
    </message>
    <message>
        <source>Merge a project</source>
        <translation>Project samenvoegen</translation>
    </message>
    <message>
        <source>Reading {0}…</source>
        <translation>{0} lezen…</translation>
    </message>
    <message>
        <source>Review sheets (*.xlsx *.csv *.tsv *.txt)</source>
        <translation>Revisielijsten (*.xlsx *.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>Read a review sheet</source>
        <translation>Revisielijst inlezen</translation>
    </message>
    <message>
        <source>From {0}: {1} applied, {2} unchanged, {3} in conflict.</source>
        <translation>Uit {0}: {1} toegepast, {2} ongewijzigd, {3} in conflict.</translation>
    </message>
    <message>
        <source>{0} review</source>
        <translation>{0} revisie</translation>
    </message>
    <message>
        <source>Write a review sheet</source>
        <translation>Revisielijst maken</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporteren</translation>
    </message>
    <message>
        <source>{0} copy</source>
        <translation>{0} kopie</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <translation>Kopie opslaan</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Project</translation>
    </message>
    <message>
        <source>Another file is still being written.</source>
        <translation>Er wordt nog een ander bestand geschreven.</translation>
    </message>
    <message>
        <source>Saved {0}.</source>
        <translation>{0} is opgeslagen.</translation>
    </message>
    <message>
        <source>The first backup comes with the first decision.</source>
        <translation>De eerste reservekopie komt er bij de eerste beslissing.</translation>
    </message>
    <message>
        <source>Restore a damaged project</source>
        <translation>Beschadigd project herstellen</translation>
    </message>
    <message>
        <source>Restored {0}: {1} decisions from its backup, and {2} from the file itself.</source>
        <translation>{0} is hersteld: {1} beslissingen uit de reservekopie en {2} uit het bestand zelf.</translation>
    </message>
</context>
<context>
    <name>ExperimentTree</name>
    <message>
        <source>Experiments</source>
        <translation>Experimenten</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Export the additions</source>
        <translation>Aanvullingen exporteren</translation>
    </message>
    <message>
        <source>New synsets: {0}  ·  Senses: {1}  ·  Links: {2}</source>
        <translation>Nieuwe synsets: {0}  ·  Betekenissen: {1}  ·  Koppelingen: {2}</translation>
    </message>
    <message>
        <source>The base lexicon in wn, such as omw-nl:2.0 (optional)</source>
        <translation>Het basislexicon in wn, zoals omw-nl:2.0 (optioneel)</translation>
    </message>
    <message>
        <source>In ISO-8859-1, as the Dutch database was</source>
        <translation>In ISO-8859-1, zoals de Nederlandse database</translation>
    </message>
    <message>
        <source>Only your additions, to load on top of the wordnet.</source>
        <translation>Alleen uw aanvullingen, om boven op het wordnet te laden.</translation>
    </message>
    <message>
        <source>The complete wordnet, with your additions in it.</source>
        <translation>Het volledige wordnet, met uw aanvullingen erin.</translation>
    </message>
    <message>
        <source>Records to import into a EuroWordNet database.</source>
        <translation>Records om in een EuroWordNet-database te importeren.</translation>
    </message>
    <message>
        <source>A table in the format of the Open Multilingual Wordnet.</source>
        <translation>Een tabel in het formaat van het Open Multilingual Wordnet.</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporteren…</translation>
    </message>
</context>
<context>
    <name>Exports</name>
    <message>
        <source>Export</source>
        <translation>Exporteren</translation>
    </message>
    <message>
        <source>Saved {0}.</source>
        <translation>{0} is opgeslagen.</translation>
    </message>
</context>
<context>
    <name>Faults</name>
    <message>
        <source>Something went wrong that should not have:
{0}

Your decisions are saved, and you can go on working. If you report this, please include the log:
{1}</source>
        <translation>Er is iets onverwachts misgegaan:
{0}

Uw beslissingen zijn opgeslagen en u kunt verder werken. Als u dit meldt, stuur dan het logbestand mee:
{1}</translation>
    </message>
    <message>
        <source>Show the log</source>
        <translation>Logbestand tonen</translation>
    </message>
</context>
<context>
    <name>FigureView</name>
    <message>
        <source>Figure</source>
        <translation>Figuur</translation>
    </message>
</context>
<context>
    <name>FlagDialog</name>
    <message>
        <source>Flag a link as wrong</source>
        <translation>Koppeling als onjuist markeren</translation>
    </message>
    <message>
        <source>Flag it</source>
        <translation>Markeren</translation>
    </message>
    <message>
        <source>Links of the wordnet</source>
        <translation>Koppelingen in het wordnet</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Woord</translation>
    </message>
    <message>
        <source>A word of the wordnet</source>
        <translation>Een woord uit het wordnet</translation>
    </message>
    <message>
        <source>Other word</source>
        <translation>Ander woord</translation>
    </message>
    <message>
        <source>A related word</source>
        <translation>Een verwant woord</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Reden</translation>
    </message>
    <message>
        <source>What is wrong with it?</source>
        <translation>Wat is er mis mee?</translation>
    </message>
</context>
<context>
    <name>GroupsPanel</name>
    <message>
        <source>Sense groups</source>
        <translation>Betekenisgroepen</translation>
    </message>
    <message>
        <source>Grouping the neighbours…</source>
        <translation>Buren groeperen…</translation>
    </message>
    <message>
        <source>This word has too few neighbours to group.</source>
        <translation>Dit woord heeft te weinig buren om te groeperen.</translation>
    </message>
</context>
<context>
    <name>Header</name>
    <message>
        <source>Occurrences here: {0}</source>
        <translation>Aantal in deze relatie: {0}</translation>
    </message>
    <message>
        <source>thin</source>
        <translation>mager</translation>
    </message>
</context>
<context>
    <name>Heading</name>
    <message>
        <source>Sense</source>
        <translation>Betekenis</translation>
    </message>
    <message>
        <source>Colour by one sense of the word (Ctrl+↓).</source>
        <translation>Kleurt naar één betekenis van het woord (Ctrl+↓).</translation>
    </message>
    <message>
        <source>Not in the wordnet: find its place</source>
        <translation>Niet in het wordnet: plaats zoeken</translation>
    </message>
    <message>
        <source>frequency {0}</source>
        <translation>frequentie {0}</translation>
    </message>
    <message>
        <source>All {0} senses</source>
        <translation>Alle {0} betekenissen</translation>
    </message>
    <message>
        <source>Choose the sense in which they belong together.</source>
        <translation>Kies de betekenis waarin ze bij elkaar horen.</translation>
    </message>
    <message>
        <source>One of them needs a place before they can be linked.</source>
        <translation>Een van beide moet eerst een plaats krijgen; dan kunnen ze worden gekoppeld.</translation>
    </message>
    <message>
        <source>On thin evidence, used like {0}</source>
        <translation>Op mager bewijs: gebruikt zoals {0}</translation>
    </message>
    <message>
        <source>Used like {0}</source>
        <translation>Gebruikt zoals {0}</translation>
    </message>
    <message>
        <source>Rejected places: {0}</source>
        <translation>Afgewezen plaatsen: {0}</translation>
    </message>
    <message>
        <source>{0}× in the corpus</source>
        <translation>{0}× in het corpus</translation>
    </message>
    <message>
        <source>not in the corpus</source>
        <translation>niet in het corpus</translation>
    </message>
    <message>
        <source>already in the wordnet</source>
        <translation>al in het wordnet</translation>
    </message>
    <message>
        <source>added by you</source>
        <translation>door u toegevoegd</translation>
    </message>
    <message>
        <source>chance of synonymy {0}</source>
        <translation>kans op synonymie {0}</translation>
    </message>
    <message>
        <source>the wordnet lacks {0}</source>
        <translation>{0} ontbreekt in het wordnet</translation>
    </message>
    <message>
        <source>in the wordnet: {0}</source>
        <translation>in het wordnet: {0}</translation>
    </message>
</context>
<context>
    <name>HistoryTab</name>
    <message>
        <source>History</source>
        <translation>Geschiedenis</translation>
    </message>
    <message>
        <source>Search a word, author, date, reason or note</source>
        <translation>Zoek een woord, auteur, datum, reden of notitie</translation>
    </message>
    <message>
        <source>Search the history</source>
        <translation>Zoeken in de geschiedenis</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>What stands</source>
        <translation>Wat nu geldt</translation>
    </message>
    <message>
        <source>Which decisions</source>
        <translation>Welke beslissingen</translation>
    </message>
    <message>
        <source>The selected decision</source>
        <translation>De geselecteerde beslissing</translation>
    </message>
    <message>
        <source>Withdraw the selected</source>
        <translation>Selectie intrekken</translation>
    </message>
    <message>
        <source>Undo its whole step</source>
        <translation>Hele stap ongedaan maken</translation>
    </message>
    <message>
        <source>replaced</source>
        <translation>vervangen</translation>
    </message>
    <message>
        <source>undone</source>
        <translation>ongedaan gemaakt</translation>
    </message>
    <message>
        <source>conflicted</source>
        <translation>in conflict</translation>
    </message>
    <message>
        <source>not applied</source>
        <translation>niet toegepast</translation>
    </message>
    <message>
        <source>by Undo</source>
        <translation>door Ongedaan maken</translation>
    </message>
    <message>
        <source>by Redo</source>
        <translation>door Opnieuw</translation>
    </message>
    <message>
        <source>when</source>
        <translation>wanneer</translation>
    </message>
    <message>
        <source>who</source>
        <translation>wie</translation>
    </message>
    <message>
        <source>verdict</source>
        <translation>oordeel</translation>
    </message>
    <message>
        <source>on</source>
        <translation>over</translation>
    </message>
    <message>
        <source>reason, definition, note</source>
        <translation>reden, definitie, notitie</translation>
    </message>
    <message>
        <source>status</source>
        <translation>status</translation>
    </message>
    <message>
        <source>The latest {0} of {1}</source>
        <translation>De laatste {0} van {1}</translation>
    </message>
    <message>
        <source>Decisions: {0}</source>
        <translation>Beslissingen: {0}</translation>
    </message>
    <message>
        <source>No decision matches.</source>
        <translation>Geen enkele beslissing voldoet.</translation>
    </message>
    <message>
        <source>Every decision will be listed here, with its author and evidence.</source>
        <translation>Elke beslissing komt hier te staan, met auteur en bewijsmateriaal.</translation>
    </message>
    <message>
        <source>Nothing has been decided yet</source>
        <translation>Er is nog niets beslist</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Reden</translation>
    </message>
    <message>
        <source>Definition</source>
        <translation>Definitie</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notitie</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Bewijsmateriaal</translation>
    </message>
    <message>
        <source>Synsets</source>
        <translation>Synsets</translation>
    </message>
    <message>
        <source>{0} decisions</source>
        <translation>{0} beslissingen</translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Imported {0}. The index has {1} of its words.</source>
        <translation>{0} is geïmporteerd. De index kent {1} van de woorden.</translation>
    </message>
</context>
<context>
    <name>IndexCard</name>
    <message>
        <source>Index</source>
        <translation>Index</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Bronnen</translation>
    </message>
    <message>
        <source>Triples per relation</source>
        <translation>Tripels per relatie</translation>
    </message>
    <message>
        <source>Skipped sentences</source>
        <translation>Overgeslagen zinnen</translation>
    </message>
    <message>
        <source>Merged lemmas</source>
        <translation>Samengevoegde lemma&apos;s</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Verwijderen…</translation>
    </message>
    <message>
        <source>What the index holds</source>
        <translation>Wat de index bevat</translation>
    </message>
    <message>
        <source>Relations</source>
        <translation>Relaties</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Overgeslagen</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Openen…</translation>
    </message>
    <message>
        <source>{0} · {1} tokens · {2} nouns and names</source>
        <translation>{0} · {1} tokens · {2} substantieven en namen</translation>
    </message>
    <message>
        <source>inferred</source>
        <translation>afgeleid</translation>
    </message>
    <message>
        <source>as parsed</source>
        <translation>zoals ontleed</translation>
    </message>
    <message>
        <source>source</source>
        <translation>bron</translation>
    </message>
    <message>
        <source>tokens</source>
        <translation>tokens</translation>
    </message>
    <message>
        <source>sentences</source>
        <translation>zinnen</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>overgeslagen</translation>
    </message>
    <message>
        <source>The first problems of each source</source>
        <translation>De eerste problemen per bron</translation>
    </message>
    <message>
        <source>No problems are on record.</source>
        <translation>Er zijn geen problemen gemeld.</translation>
    </message>
    <message>
        <source>Starter</source>
        <translation>Startset</translation>
    </message>
    <message>
        <source>No lemma had to be repaired.</source>
        <translation>Geen enkel lemma hoefde te worden hersteld.</translation>
    </message>
    <message>
        <source>Open an index</source>
        <translation>Index openen</translation>
    </message>
    <message>
        <source>Take {0} out of the index? Your own files stay as they are.</source>
        <translation>{0} uit de index halen? Uw eigen bestanden blijven zoals ze zijn.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Verwijderen</translation>
    </message>
</context>
<context>
    <name>Inputs</name>
    <message>
        <source>Files and folders to read</source>
        <translation>Te lezen bestanden en mappen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Verwijderen</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>Bestanden toevoegen…</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>Map toevoegen…</translation>
    </message>
    <message>
        <source>Plain text, Word, CoNLL-U, Alpino XML, Frog, FoLiA, vertical files or ready counts; loose or in archives</source>
        <translation>Platte tekst, Word, CoNLL-U, Alpino-XML, Frog, FoLiA, verticale bestanden of kant-en-klare tellingen; los of in archieven</translation>
    </message>
    <message>
        <source>Drop files or folders here</source>
        <translation>Sleep bestanden of mappen hierheen</translation>
    </message>
    <message>
        <source>Add corpus files</source>
        <translation>Corpusbestanden toevoegen</translation>
    </message>
    <message>
        <source>Add a corpus folder</source>
        <translation>Corpusmap toevoegen</translation>
    </message>
</context>
<context>
    <name>JobBar</name>
    <message>
        <source>Cancel</source>
        <translation>Annuleren</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Voortgang</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Bezig…</translation>
    </message>
    <message>
        <source>{0} s left</source>
        <translation>nog {0} s</translation>
    </message>
    <message>
        <source>{0} min left</source>
        <translation>nog {0} min</translation>
    </message>
    <message>
        <source>{0} h left</source>
        <translation>nog {0} uur</translation>
    </message>
</context>
<context>
    <name>Kinship</name>
    <message>
        <source>The synsets that relate the two words</source>
        <translation>De synsets die de twee woorden verbinden</translation>
    </message>
    <message>
        <source>The wordnet lacks {0}.</source>
        <translation>{0} ontbreekt in het wordnet.</translation>
    </message>
    <message>
        <source>added by you</source>
        <translation>door u toegevoegd</translation>
    </message>
    <message>
        <source>In the wordnet: {0}</source>
        <translation>In het wordnet: {0}</translation>
    </message>
</context>
<context>
    <name>LanguageMenu</name>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Taal</translation>
    </message>
    <message>
        <source>That of the &amp;system</source>
        <translation>Die van het &amp;systeem</translation>
    </message>
    <message>
        <source>The language changes the next time that you start the program.</source>
        <translation>De taal verandert zodra u het programma opnieuw start.</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>Click to hide or show these words; Ctrl+click shows only them.</source>
        <translation>Klik om deze woorden te verbergen of te tonen; Ctrl+klik toont alleen deze.</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>afgewezen</translation>
    </message>
    <message>
        <source>Neighbours that were rejected in this project.</source>
        <translation>Buren die in dit project zijn afgewezen.</translation>
    </message>
    <message>
        <source>Click to hide or show these words.</source>
        <translation>Klik om deze woorden te verbergen of te tonen.</translation>
    </message>
    <message>
        <source>estimate</source>
        <translation>schatting</translation>
    </message>
    <message>
        <source>thin evidence</source>
        <translation>mager bewijs</translation>
    </message>
</context>
<context>
    <name>LinkDialog</name>
    <message>
        <source>Link two senses</source>
        <translation>Twee betekenissen koppelen</translation>
    </message>
    <message>
        <source>Add the link</source>
        <translation>Koppeling toevoegen</translation>
    </message>
    <message>
        <source>First sense</source>
        <translation>Eerste betekenis</translation>
    </message>
    <message>
        <source>Kind of link</source>
        <translation>Soort koppeling</translation>
    </message>
    <message>
        <source>is a kind of</source>
        <translation>is een soort</translation>
    </message>
    <message>
        <source>has as a kind</source>
        <translation>heeft als soort</translation>
    </message>
    <message>
        <source>co-hyponym of</source>
        <translation>cohyponiem van</translation>
    </message>
    <message>
        <source>antonym of</source>
        <translation>antoniem van</translation>
    </message>
    <message>
        <source>Second sense</source>
        <translation>Tweede betekenis</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notitie</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Search</source>
        <translation>Zoeken</translation>
    </message>
    <message>
        <source>Search a noun (Ctrl+L)</source>
        <translation>Zoek een substantief (Ctrl+L)</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Pagina&apos;s</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Openen…</translation>
    </message>
    <message>
        <source>Search and pages</source>
        <translation>Zoeken en pagina&apos;s</translation>
    </message>
    <message>
        <source>No index is open</source>
        <translation>Er is geen index geopend</translation>
    </message>
    <message>
        <source>Open an index that was built before, or install the application again.</source>
        <translation>Open een eerder gebouwde index, of installeer het programma opnieuw.</translation>
    </message>
    <message>
        <source>Open an index…</source>
        <translation>Index openen…</translation>
    </message>
    <message>
        <source>Starter corpus: small, mostly parliamentary, largely Belgian</source>
        <translation>Startcorpus: klein, vooral parlementair, grotendeels Belgisch</translation>
    </message>
    <message>
        <source>An index is being built. Stop it and quit? Building the same files again will go on from where it stopped.</source>
        <translation>Er wordt een index gebouwd. Stoppen en afsluiten? Als u dezelfde bestanden opnieuw bouwt, gaat het verder waar het was gebleven.</translation>
    </message>
    <message>
        <source>Stop and quit</source>
        <translation>Stoppen en afsluiten</translation>
    </message>
</context>
<context>
    <name>ManualWindow</name>
    <message>
        <source>Manual</source>
        <translation>Handleiding</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Zoeken in de handleiding</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhoud</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>Zoekresultaten</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Terug</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vooruit</translation>
    </message>
    <message>
        <source>The manual has no section with all of these words. It is in English.</source>
        <translation>Geen enkele paragraaf bevat al deze woorden. De handleiding is in het Engels.</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Bestand</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>Be&amp;werken</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Ga</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>Beel&amp;d</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Help</translation>
    </message>
    <message>
        <source>&amp;New project…</source>
        <translation>&amp;Nieuw project…</translation>
    </message>
    <message>
        <source>&amp;Open a project…</source>
        <translation>Project &amp;openen…</translation>
    </message>
    <message>
        <source>&amp;Recent projects</source>
        <translation>&amp;Recente projecten</translation>
    </message>
    <message>
        <source>&amp;Build an index…</source>
        <translation>Index &amp;bouwen…</translation>
    </message>
    <message>
        <source>Open an &amp;index…</source>
        <translation>&amp;Index openen…</translation>
    </message>
    <message>
        <source>Re&amp;cent indexes</source>
        <translation>Re&amp;cente indexen</translation>
    </message>
    <message>
        <source>Open a &amp;wordnet…</source>
        <translation>&amp;Wordnet openen…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exporteren…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Afsluiten</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>&amp;Zoeken</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Terug</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>&amp;Vooruit</translation>
    </message>
    <message>
        <source>Colours of the &amp;system</source>
        <translation>Kleuren van het &amp;systeem</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Licht</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Donker</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handleiding</translation>
    </message>
    <message>
        <source>&amp;Terms explained</source>
        <translation>&amp;Verklarende woordenlijst</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Sneltoetsen</translation>
    </message>
    <message>
        <source>Show the &amp;log</source>
        <translation>&amp;Logbestand tonen</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>&amp;Over dit programma</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Over &amp;Qt</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Project</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>Nieuw project</translation>
    </message>
    <message>
        <source>Projects (*{0})</source>
        <translation>Projecten (*{0})</translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation>Project openen</translation>
    </message>
    <message>
        <source>Open an index</source>
        <translation>Index openen</translation>
    </message>
</context>
<context>
    <name>Merges</name>
    <message>
        <source>the parser&apos;s lemma</source>
        <translation>lemma van de parser</translation>
    </message>
    <message>
        <source>counted as</source>
        <translation>geteld als</translation>
    </message>
    <message>
        <source>word class</source>
        <translation>woordsoort</translation>
    </message>
    <message>
        <source>count</source>
        <translation>aantal</translation>
    </message>
    <message>
        <source>reason</source>
        <translation>reden</translation>
    </message>
    <message>
        <source>Merged lemmas</source>
        <translation>Samengevoegde lemma&apos;s</translation>
    </message>
</context>
<context>
    <name>Miss</name>
    <message>
        <source>Find its place</source>
        <translation>Plaats zoeken</translation>
    </message>
    <message>
        <source>The wordnet does have it.</source>
        <translation>In het wordnet staat het wel.</translation>
    </message>
    <message>
        <source>The starter corpus is small.</source>
        <translation>Het startcorpus is klein.</translation>
    </message>
    <message>
        <source>Did you mean one of these?</source>
        <translation>Bedoelde u een van deze woorden?</translation>
    </message>
    <message>
        <source>“{0}” does not occur as a noun in this corpus</source>
        <translation>‘{0}’ komt in dit corpus niet als substantief voor</translation>
    </message>
    <message>
        <source>“{0}” is a name</source>
        <translation>‘{0}’ is een eigennaam</translation>
    </message>
    <message>
        <source>These settings compare common nouns only.</source>
        <translation>Met deze instellingen worden alleen soortnamen vergeleken.</translation>
    </message>
    <message>
        <source>Include names</source>
        <translation>Eigennamen meenemen</translation>
    </message>
    <message>
        <source>Its frequency is {0}, which leaves too few contexts under these cut-offs and limits.</source>
        <translation>De frequentie is {0}; met deze drempels en limieten blijven er te weinig contexten over.</translation>
    </message>
    <message>
        <source>“{0}” is too rare to have neighbours</source>
        <translation>‘{0}’ is te zeldzaam om buren te hebben</translation>
    </message>
</context>
<context>
    <name>ModelList</name>
    <message>
        <source>Models to compare</source>
        <translation>Te vergelijken modellen</translation>
    </message>
    <message>
        <source>Show in Browse</source>
        <translation>Tonen in Verkennen</translation>
    </message>
    <message>
        <source>Save a combination…</source>
        <translation>Combinatie opslaan…</translation>
    </message>
    <message>
        <source>Import vectors…</source>
        <translation>Vectoren importeren…</translation>
    </message>
    <message>
        <source>Export vectors…</source>
        <translation>Vectoren exporteren…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Verwijderen…</translation>
    </message>
    <message>
        <source>word2vec text (*.vec *.txt *.gz);;All files (*)</source>
        <translation>word2vec-tekst (*.vec *.txt *.gz);;Alle bestanden (*)</translation>
    </message>
    <message>
        <source>Import vectors</source>
        <translation>Vectoren importeren</translation>
    </message>
    <message>
        <source>word2vec text</source>
        <translation>word2vec-tekst</translation>
    </message>
    <message>
        <source>Remove the model {0}? Your own files stay as they are.</source>
        <translation>Het model {0} verwijderen? Uw eigen bestanden blijven zoals ze zijn.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Verwijderen</translation>
    </message>
</context>
<context>
    <name>Models</name>
    <message>
        <source>Save a combination as a model</source>
        <translation>Combinatie opslaan als model</translation>
    </message>
    <message>
        <source>Import vectors</source>
        <translation>Vectoren importeren</translation>
    </message>
</context>
<context>
    <name>ModelsPage</name>
    <message>
        <source>Export…</source>
        <translation>Exporteren…</translation>
    </message>
    <message>
        <source>Copy the table</source>
        <translation>Tabel kopiëren</translation>
    </message>
    <message>
        <source>Click a branch or a cell to see where those models agree and disagree.</source>
        <translation>Klik op een tak of een cel om te zien waarover die modellen het eens en oneens zijn.</translation>
    </message>
    <message>
        <source>Tick at least two models</source>
        <translation>Vink minstens twee modellen aan</translation>
    </message>
    <message>
        <source>Comparing the models…</source>
        <translation>Modellen vergelijken…</translation>
    </message>
    <message>
        <source>Compare the models</source>
        <translation>Modellen vergelijken</translation>
    </message>
    <message>
        <source>The comparison was stopped</source>
        <translation>De vergelijking is gestopt</translation>
    </message>
    <message>
        <source>Nothing to compare</source>
        <translation>Niets te vergelijken</translation>
    </message>
</context>
<context>
    <name>NeighbourGraph</name>
    <message>
        <source>Picture of the sense groups</source>
        <translation>Afbeelding van de betekenisgroepen</translation>
    </message>
</context>
<context>
    <name>NeighbourList</name>
    <message>
        <source>rank {0}, score {1}, frequency {2}</source>
        <translation>rang {0}, score {1}, frequentie {2}</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>afgewezen</translation>
    </message>
    <message>
        <source>added by you</source>
        <translation>door u toegevoegd</translation>
    </message>
    <message>
        <source>thin evidence</source>
        <translation>mager bewijs</translation>
    </message>
    <message>
        <source>Estimate, not in the wordnet: {0}</source>
        <translation>Schatting, niet in het wordnet: {0}</translation>
    </message>
</context>
<context>
    <name>NewModelDialog</name>
    <message>
        <source>Name of the model</source>
        <translation>Naam van het model</translation>
    </message>
</context>
<context>
    <name>NoteField</name>
    <message>
        <source>Note</source>
        <translation>Notitie</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>Dismiss</source>
        <translation>Sluiten</translation>
    </message>
</context>
<context>
    <name>Opening</name>
    <message>
        <source>The starter index is shown instead.</source>
        <translation>In plaats daarvan ziet u de startindex.</translation>
    </message>
    <message>
        <source>The starter wordnet is shown instead.</source>
        <translation>In plaats daarvan ziet u het startwordnet.</translation>
    </message>
    <message>
        <source>No project is open; see the File menu.</source>
        <translation>Er is geen project geopend; zie het menu Bestand.</translation>
    </message>
</context>
<context>
    <name>OptionsRow</name>
    <message>
        <source>Test nouns</source>
        <translation>Testwoorden</translation>
    </message>
    <message>
        <source>Scores are given for 1, for 5 and for this many neighbours.</source>
        <translation>Er komen scores voor 1, voor 5 en voor dit aantal buren.</translation>
    </message>
    <message>
        <source>Van der Plas sets two corpora side by side, on the same test nouns.</source>
        <translation>Van der Plas zet twee corpora naast elkaar, op dezelfde testwoorden.</translation>
    </message>
    <message>
        <source>Second corpus</source>
        <translation>Tweede corpus</translation>
    </message>
    <message>
        <source>Count the additions of your project as right answers. This flatters the models that suggested them.</source>
        <translation>Telt de aanvullingen uit uw project als goede antwoorden. Dat flatteert de modellen die ze hebben voorgesteld.</translation>
    </message>
    <message>
        <source>Count my additions</source>
        <translation>Mijn aanvullingen meetellen</translation>
    </message>
    <message>
        <source>Frequency bands</source>
        <translation>Frequentiebanden</translation>
    </message>
    <message>
        <source>My {0} words</source>
        <translation>Mijn {0} woorden</translation>
    </message>
    <message>
        <source>Open a word list…</source>
        <translation>Woordenlijst openen…</translation>
    </message>
    <message>
        <source>The starter</source>
        <translation>Het startcorpus</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Geen</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Kiezen…</translation>
    </message>
    <message>
        <source>The index of a second corpus</source>
        <translation>De index van een tweede corpus</translation>
    </message>
    <message>
        <source>Your own test words</source>
        <translation>Uw eigen testwoorden</translation>
    </message>
</context>
<context>
    <name>Outcome</name>
    <message>
        <source>Triples found so far</source>
        <translation>Tot nu toe gevonden tripels</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Waarschuwingen</translation>
    </message>
    <message>
        <source>Tokens read: {0} · sentences skipped: {1}</source>
        <translation>Gelezen tokens: {0} · overgeslagen zinnen: {1}</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Browse</source>
        <translation>Verkennen</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergelijken</translation>
    </message>
    <message>
        <source>Curate</source>
        <translation>Redigeren</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modellen</translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation>Evalueren</translation>
    </message>
    <message>
        <source>Corpora</source>
        <translation>Corpora</translation>
    </message>
</context>
<context>
    <name>PaintedList</name>
    <message>
        <source>Copy</source>
        <translation>Kopiëren</translation>
    </message>
    <message>
        <source>Copy the whole list</source>
        <translation>Hele lijst kopiëren</translation>
    </message>
</context>
<context>
    <name>PairActions</name>
    <message>
        <source>Make this the query</source>
        <translation>Dit woord opzoeken</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergelijken</translation>
    </message>
    <message>
        <source>Add to the wordnet…</source>
        <translation>Aan het wordnet toevoegen…</translation>
    </message>
    <message>
        <source>Reject…</source>
        <translation>Afwijzen…</translation>
    </message>
    <message>
        <source>Flag the link as wrong…</source>
        <translation>Koppeling als onjuist markeren…</translation>
    </message>
    <message>
        <source>Take back the rejection</source>
        <translation>Afwijzing intrekken</translation>
    </message>
</context>
<context>
    <name>Panels</name>
    <message>
        <source>Panels</source>
        <translation>Panelen</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Bewijsmateriaal</translation>
    </message>
    <message>
        <source>Senses</source>
        <translation>Betekenissen</translation>
    </message>
    <message>
        <source>Sense groups</source>
        <translation>Betekenisgroepen</translation>
    </message>
    <message>
        <source>Word sketch</source>
        <translation>Woordprofiel</translation>
    </message>
    <message>
        <source>Sources and lemmas</source>
        <translation>Bronnen en lemma&apos;s</translation>
    </message>
</context>
<context>
    <name>Plots</name>
    <message>
        <source>{0} (95% interval {1} to {2}; n = {3})</source>
        <translation>{0} (95%-interval van {1} tot {2}; n = {3})</translation>
    </message>
</context>
<context>
    <name>QueuePanel</name>
    <message>
        <source>Queue</source>
        <translation>Werklijst</translation>
    </message>
    <message>
        <source>Frequent missing nouns</source>
        <translation>Frequente lacunes</translation>
    </message>
    <message>
        <source>Likely synonyms</source>
        <translation>Kansrijke synoniemen</translation>
    </message>
    <message>
        <source>My word list</source>
        <translation>Mijn woordenlijst</translation>
    </message>
    <message>
        <source>Deferred</source>
        <translation>Uitgesteld</translation>
    </message>
    <message>
        <source>What to work through. Q takes the next queue.</source>
        <translation>Wat u doorwerkt. Met Q gaat u naar de volgende werklijst.</translation>
    </message>
    <message>
        <source>Words in the queue</source>
        <translation>Woorden in de werklijst</translation>
    </message>
    <message>
        <source>Share of the queue decided</source>
        <translation>Afgehandeld deel van de werklijst</translation>
    </message>
    <message>
        <source>Word list…</source>
        <translation>Woordenlijst…</translation>
    </message>
    <message>
        <source>{0} of {1}</source>
        <translation>{0} van {1}</translation>
    </message>
</context>
<context>
    <name>ReasonMenu</name>
    <message>
        <source>Reasons for rejecting</source>
        <translation>Redenen om af te wijzen</translation>
    </message>
    <message>
        <source>Reject this place</source>
        <translation>Deze plaats afwijzen</translation>
    </message>
    <message>
        <source>another reason…</source>
        <translation>een andere reden…</translation>
    </message>
    <message>
        <source>Reject the word {0}</source>
        <translation>Het woord {0} afwijzen</translation>
    </message>
    <message>
        <source>Keep {0} and {1} apart</source>
        <translation>{0} en {1} uit elkaar houden</translation>
    </message>
    <message>
        <source>Keep out of every list</source>
        <translation>Uit alle lijsten weren</translation>
    </message>
    <message>
        <source>{0} is a parser error</source>
        <translation>{0} is een parserfout</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Afwijzen</translation>
    </message>
    <message>
        <source>Reason:</source>
        <translation>Reden:</translation>
    </message>
</context>
<context>
    <name>Reference</name>
    <message>
        <source>Terms explained</source>
        <translation>Verklarende woordenlijst</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>Overal</translation>
    </message>
    <message>
        <source>Search a noun</source>
        <translation>Een substantief zoeken</translation>
    </message>
    <message>
        <source>Go to a page</source>
        <translation>Naar een pagina gaan</translation>
    </message>
    <message>
        <source>Back and forward</source>
        <translation>Terug en vooruit</translation>
    </message>
    <message>
        <source>Copy from a list or table</source>
        <translation>Kopiëren uit een lijst of tabel</translation>
    </message>
    <message>
        <source>The manual, and the terms explained</source>
        <translation>De handleiding en de verklarende woordenlijst</translation>
    </message>
    <message>
        <source>Undo a decision, in Browse and Curate</source>
        <translation>Een beslissing ongedaan maken, in Verkennen en Redigeren</translation>
    </message>
    <message>
        <source>Export what the page shows</source>
        <translation>Exporteren wat de pagina toont</translation>
    </message>
    <message>
        <source>Alt+E</source>
        <translation>Alt+W</translation>
    </message>
    <message>
        <source>List what else can be done here, with its keys</source>
        <translation>Tonen wat hier verder kan, met de toetsen erbij</translation>
    </message>
    <message>
        <source>Start typing to search</source>
        <translation>Begin te typen om te zoeken</translation>
    </message>
    <message>
        <source>Move through the columns</source>
        <translation>Door de kolommen lopen</translation>
    </message>
    <message>
        <source>Make the selected word the query</source>
        <translation>Het geselecteerde woord opzoeken</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Spatie</translation>
    </message>
    <message>
        <source>Go down to the evidence</source>
        <translation>Naar het bewijsmateriaal gaan</translation>
    </message>
    <message>
        <source>Go back up to the columns</source>
        <translation>Terug naar de kolommen</translation>
    </message>
    <message>
        <source>Choose the panel under the columns</source>
        <translation>Het paneel onder de kolommen kiezen</translation>
    </message>
    <message>
        <source>Colour by the next or previous sense</source>
        <translation>Kleuren naar de volgende of vorige betekenis</translation>
    </message>
    <message>
        <source>Compare the query with the selected word</source>
        <translation>Het zoekwoord vergelijken met het geselecteerde woord</translation>
    </message>
    <message>
        <source>Add the selected word to the wordnet</source>
        <translation>Het geselecteerde woord aan het wordnet toevoegen</translation>
    </message>
    <message>
        <source>Reject it, then a digit for the reason</source>
        <translation>Afwijzen, met daarna een cijfer voor de reden</translation>
    </message>
    <message>
        <source>Write a note on the query</source>
        <translation>Een notitie bij het zoekwoord schrijven</translation>
    </message>
    <message>
        <source>Choose a place</source>
        <translation>Een plaats kiezen</translation>
    </message>
    <message>
        <source>Broader and narrower places</source>
        <translation>Ruimere en engere plaatsen</translation>
    </message>
    <message>
        <source>Accept the place</source>
        <translation>De plaats aanvaarden</translation>
    </message>
    <message>
        <source>Accept as a synonym, or as a new synset below</source>
        <translation>Aanvaarden als synoniem, of als nieuwe synset eronder</translation>
    </message>
    <message>
        <source>Defer the word</source>
        <translation>Woord uitstellen</translation>
    </message>
    <message>
        <source>Find any place</source>
        <translation>Zelf een plaats zoeken</translation>
    </message>
    <message>
        <source>Write a definition, or a note</source>
        <translation>Een definitie of een notitie schrijven</translation>
    </message>
    <message>
        <source>Evidence for the next reason</source>
        <translation>Bewijsmateriaal bij de volgende reden</translation>
    </message>
    <message>
        <source>Link two senses, or flag a link</source>
        <translation>Twee betekenissen koppelen, of een koppeling markeren</translation>
    </message>
    <message>
        <source>Next word, previous word, next queue</source>
        <translation>Volgend woord, vorig woord, volgende werklijst</translation>
    </message>
    <message>
        <source>Paste a word list</source>
        <translation>Woordenlijst plakken</translation>
    </message>
    <message>
        <source>Decide, History, Conflicts</source>
        <translation>Beslissen, Geschiedenis, Conflicten</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Sneltoetsen</translation>
    </message>
    <message>
        <source>Finds the nouns that a corpus uses alike, and helps to place them in a wordnet. The method follows the studies of Van der Plas and of Heylen and colleagues.

The starter index is small, mostly parliamentary and largely Belgian. The starter wordnet is Open Dutch WordNet&apos;s part of the Open Multilingual Wordnet (CC BY-SA 4.0), on the noun hierarchy of Princeton WordNet 3.0. The manual has the full credits.</source>
        <translation>Vindt de substantieven die een corpus op dezelfde manier gebruikt, en helpt ze in een wordnet te plaatsen. De methode volgt de studies van Van der Plas en van Heylen en collega&apos;s.

De startindex is klein, vooral parlementair en grotendeels Belgisch. Het startwordnet is het deel van Open Dutch WordNet in het Open Multilingual Wordnet (CC BY-SA 4.0), op de nominale hiërarchie van Princeton WordNet 3.0. De Nederlandse vertaling is door een taalmodel gemaakt. De volledige verantwoording staat in de handleiding.</translation>
    </message>
</context>
<context>
    <name>ResultView</name>
    <message>
        <source>Results</source>
        <translation>Resultaten</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Figuren</translation>
    </message>
</context>
<context>
    <name>SensePicker</name>
    <message>
        <source>A word, gloss or id</source>
        <translation>Een woord, omschrijving of id</translation>
    </message>
    <message>
        <source>No synset has this word. Give it a place first.</source>
        <translation>Dit woord staat in geen enkele synset. Geef het eerst een plaats.</translation>
    </message>
</context>
<context>
    <name>SensesPanel</name>
    <message>
        <source>Senses</source>
        <translation>Betekenissen</translation>
    </message>
    <message>
        <source>Hypernyms of the sense</source>
        <translation>Hyperoniemen van de betekenis</translation>
    </message>
    <message>
        <source>The wordnet lacks “{0}”</source>
        <translation>‘{0}’ ontbreekt in het wordnet</translation>
    </message>
    <message>
        <source>Its neighbours can tell where it belongs.</source>
        <translation>De buren kunnen uitwijzen waar het thuishoort.</translation>
    </message>
    <message>
        <source>Find its place</source>
        <translation>Plaats zoeken</translation>
    </message>
    <message>
        <source>All senses</source>
        <translation>Alle betekenissen</translation>
    </message>
    <message>
        <source>Any sense can give a colour.</source>
        <translation>Elke betekenis kan een kleur geven.</translation>
    </message>
    <message>
        <source>a kind of {0}</source>
        <translation>een soort {0}</translation>
    </message>
</context>
<context>
    <name>Sentences</name>
    <message>
        <source>line {0}</source>
        <translation>regel {0}</translation>
    </message>
    <message>
        <source>Sentences</source>
        <translation>Zinnen</translation>
    </message>
    <message>
        <source>The whole sentence</source>
        <translation>De hele zin</translation>
    </message>
    <message>
        <source>Copy citation</source>
        <translation>Citaat kopiëren</translation>
    </message>
    <message>
        <source>This kind of context keeps no sentences.</source>
        <translation>Bij dit soort context worden geen zinnen bewaard.</translation>
    </message>
    <message>
        <source>Select a context to see its sentences.</source>
        <translation>Selecteer een context om de zinnen te zien.</translation>
    </message>
    <message>
        <source>The starter has no sentences</source>
        <translation>De startindex bevat geen zinnen</translation>
    </message>
    <message>
        <source>This index has no sentences</source>
        <translation>Deze index bevat geen zinnen</translation>
    </message>
    <message>
        <source>It holds counts only. Build an index from your own texts to read the sentences behind every count.</source>
        <translation>Er staan alleen tellingen in. Bouw een index van uw eigen teksten om de zinnen achter elke telling te lezen.</translation>
    </message>
    <message>
        <source>Build an index…</source>
        <translation>Index bouwen…</translation>
    </message>
    <message>
        <source>No sentences are kept for this context.</source>
        <translation>Bij deze context zijn geen zinnen bewaard.</translation>
    </message>
    <message>
        <source>Copied the sentence with its source.</source>
        <translation>De zin is gekopieerd, met bronvermelding.</translation>
    </message>
</context>
<context>
    <name>Session</name>
    <message>
        <source>The corpus is in {0} and the wordnet in {1}. Corpora can open another.</source>
        <translation>Het corpus is in het {0} en het wordnet in het {1}. Onder Corpora kunt u een ander openen.</translation>
    </message>
</context>
<context>
    <name>SettingsBar</name>
    <message>
        <source>Cut-offs…</source>
        <translation>Drempels…</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Herstellen</translation>
    </message>
    <message>
        <source>Go back to the preset&apos;s own settings.</source>
        <translation>Terug naar de instellingen van het profiel zelf.</translation>
    </message>
    <message>
        <source>Names can be neighbours too</source>
        <translation>Ook eigennamen kunnen buren zijn</translation>
    </message>
</context>
<context>
    <name>SharedContexts</name>
    <message>
        <source>Compare</source>
        <translation>Vergelijken</translation>
    </message>
    <message>
        <source>Shared contexts</source>
        <translation>Gedeelde contexten</translation>
    </message>
    <message>
        <source>This model&apos;s vectors do not name their contexts.</source>
        <translation>De vectoren van dit model hebben geen benoemde contexten.</translation>
    </message>
    <message>
        <source>context</source>
        <translation>context</translation>
    </message>
    <message>
        <source>relation</source>
        <translation>relatie</translation>
    </message>
    <message>
        <source>share</source>
        <translation>aandeel</translation>
    </message>
    <message>
        <source>These words share no context in this model.</source>
        <translation>Deze woorden delen in dit model geen enkele context.</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
</context>
<context>
    <name>Side</name>
    <message>
        <source>count</source>
        <translation>aantal</translation>
    </message>
    <message>
        <source>context</source>
        <translation>context</translation>
    </message>
    <message>
        <source>relation</source>
        <translation>relatie</translation>
    </message>
    <message>
        <source>No such contexts.</source>
        <translation>Zulke contexten zijn er niet.</translation>
    </message>
</context>
<context>
    <name>SketchCard</name>
    <message>
        <source>count, logDice</source>
        <translation>aantal, logDice</translation>
    </message>
</context>
<context>
    <name>TableView</name>
    <message>
        <source>Copy</source>
        <translation>Kopiëren</translation>
    </message>
    <message>
        <source>Copy the whole table</source>
        <translation>Hele tabel kopiëren</translation>
    </message>
</context>
<context>
    <name>TaxonomyDrawing</name>
    <message>
        <source>{0} links down</source>
        <translation>{0} niveaus lager</translation>
    </message>
</context>
<context>
    <name>Terms</name>
    <message>
        <source>neighbour</source>
        <translation>buur</translation>
    </message>
    <message>
        <source>A word that the corpus uses in the same contexts as yours. It often means something alike, but it may also be an opposite.</source>
        <translation>Een woord dat het corpus in dezelfde contexten gebruikt als het uwe. Vaak betekent het iets vergelijkbaars, maar het kan ook het tegendeel zijn.</translation>
    </message>
    <message>
        <source>context</source>
        <translation>context</translation>
    </message>
    <message>
        <source>A word that stands in a syntactic relation to the noun, such as a verb whose object it is.</source>
        <translation>Een woord dat in een syntactische relatie tot het substantief staat, zoals een werkwoord waarvan het het object is.</translation>
    </message>
    <message>
        <source>score</source>
        <translation>score</translation>
    </message>
    <message>
        <source>How alike two words&apos; contexts are; higher is more alike. Compare scores within one column only.</source>
        <translation>Hoezeer de contexten van twee woorden op elkaar lijken; hoger is gelijker. Vergelijk scores alleen binnen één kolom.</translation>
    </message>
    <message>
        <source>rank</source>
        <translation>rang</translation>
    </message>
    <message>
        <source>A neighbour&apos;s place in a list. The nearest has rank 1.</source>
        <translation>De plaats van een buur in een lijst. De naaste heeft rang 1.</translation>
    </message>
    <message>
        <source>frequency</source>
        <translation>frequentie</translation>
    </message>
    <message>
        <source>How often the word occurs in the corpus, in all its forms.</source>
        <translation>Hoe vaak het woord in het corpus voorkomt, in al zijn vormen.</translation>
    </message>
    <message>
        <source>share</source>
        <translation>aandeel</translation>
    </message>
    <message>
        <source>How much of the two words&apos; likeness comes from this context.</source>
        <translation>Welk deel van de gelijkenis tussen de twee woorden uit deze context komt.</translation>
    </message>
    <message>
        <source>logDice</source>
        <translation>logDice</translation>
    </message>
    <message>
        <source>How typical a context is of a word, whatever the size of the corpus. The highest possible is 14, and one point less means half as typical.</source>
        <translation>Hoe typisch een context is voor een woord, ongeacht de omvang van het corpus. Het maximum is 14; één punt minder is half zo typisch.</translation>
    </message>
    <message>
        <source>per million</source>
        <translation>per miljoen</translation>
    </message>
    <message>
        <source>Occurrences in a million tokens, so that sources of different sizes can be compared.</source>
        <translation>Aantal per miljoen tokens, zodat bronnen van verschillende omvang te vergelijken zijn.</translation>
    </message>
    <message>
        <source>thin evidence</source>
        <translation>mager bewijs</translation>
    </message>
    <message>
        <source>The word was seen in too few contexts for this result to be trusted.</source>
        <translation>Het woord is in te weinig contexten aangetroffen om op dit resultaat te vertrouwen.</translation>
    </message>
    <message>
        <source>estimate</source>
        <translation>schatting</translation>
    </message>
    <message>
        <source>A guess from the corpus at how two words are related, with its chance of being right. It is not in the wordnet.</source>
        <translation>Een gissing uit het corpus naar de relatie tussen twee woorden, met de kans dat ze klopt. Ze staat niet in het wordnet.</translation>
    </message>
    <message>
        <source>added by you</source>
        <translation>door u toegevoegd</translation>
    </message>
    <message>
        <source>This relation holds because of a decision in your project. The source wordnet is unchanged.</source>
        <translation>Deze relatie geldt door een beslissing in uw project. Het oorspronkelijke wordnet is ongewijzigd.</translation>
    </message>
    <message>
        <source>synset</source>
        <translation>synset</translation>
    </message>
    <message>
        <source>One meaning in a wordnet, with the words that can express it.</source>
        <translation>Eén betekenis in een wordnet, met de woorden die haar kunnen uitdrukken.</translation>
    </message>
    <message>
        <source>sense groups</source>
        <translation>betekenisgroepen</translation>
    </message>
    <message>
        <source>The neighbours, grouped by how near they are to each other. A group often matches one meaning of the word.</source>
        <translation>De buren, gegroepeerd naar hun onderlinge nabijheid. Een groep valt vaak samen met één betekenis van het woord.</translation>
    </message>
    <message>
        <source>word sketch</source>
        <translation>woordprofiel</translation>
    </message>
    <message>
        <source>The most typical contexts of a noun, for each syntactic relation.</source>
        <translation>De meest typische contexten van een substantief, per syntactische relatie.</translation>
    </message>
    <message>
        <source>lemma</source>
        <translation>lemma</translation>
    </message>
    <message>
        <source>The dictionary form of a word. Where the parser got it wrong, the counts are merged with the right one.</source>
        <translation>De woordenboekvorm van een woord. Waar de parser zich vergiste, zijn de tellingen bij het juiste lemma gevoegd.</translation>
    </message>
    <message>
        <source>index</source>
        <translation>index</translation>
    </message>
    <message>
        <source>The counts and example sentences taken from a corpus, stored so that they open at once.</source>
        <translation>De tellingen en voorbeeldzinnen uit een corpus, zo opgeslagen dat ze meteen openen.</translation>
    </message>
    <message>
        <source>triple</source>
        <translation>tripel</translation>
    </message>
    <message>
        <source>One occurrence of a noun, a relation and a context: appel, object, eten.</source>
        <translation>Eén voorkomen van een substantief, een relatie en een context: appel, object, eten.</translation>
    </message>
    <message>
        <source>preset</source>
        <translation>profiel</translation>
    </message>
    <message>
        <source>A named set of settings. Best is tuned to find synonyms; the other two repeat the published studies.</source>
        <translation>Een reeks instellingen met een naam. Beste is afgestemd op het vinden van synoniemen; de andere twee volgen de gepubliceerde studies.</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Beste</translation>
    </message>
    <message>
        <source>The settings that found most synonyms in our tests: more kinds of context, smoothed weights and a re-ranking.</source>
        <translation>De instellingen die in onze tests de meeste synoniemen vonden: meer soorten context, afgevlakte gewichten en een herordening.</translation>
    </message>
    <message>
        <source>Van der Plas</source>
        <translation>Van der Plas</translation>
    </message>
    <message>
        <source>The settings of Van der Plas&apos;s study: six relations, nouns and names, cut-offs of 2, MI and cosine.</source>
        <translation>De instellingen uit de studie van Van der Plas: zes relaties, soort- en eigennamen, drempels van 2, MI en cosinus.</translation>
    </message>
    <message>
        <source>Heylen</source>
        <translation>Heylen</translation>
    </message>
    <message>
        <source>The settings of the study by Heylen and others: eight relations, the 10,000 most frequent nouns, the most frequent contexts, MI and cosine.</source>
        <translation>De instellingen uit de studie van Heylen e.a.: acht relaties, de 10.000 frequentste substantieven, de frequentste contexten, MI en cosinus.</translation>
    </message>
    <message>
        <source>weight</source>
        <translation>weging</translation>
    </message>
    <message>
        <source>How much a context counts for a word.</source>
        <translation>Hoe zwaar een context voor een woord meetelt.</translation>
    </message>
    <message>
        <source>FR</source>
        <translation>FR</translation>
    </message>
    <message>
        <source>Frequency: the plain count. Common contexts such as hebben outweigh the telling ones.</source>
        <translation>Frequentie: het gewone aantal. Alledaagse contexten als hebben wegen zwaarder dan de veelzeggende.</translation>
    </message>
    <message>
        <source>MI</source>
        <translation>MI</translation>
    </message>
    <message>
        <source>Mutual information: how much more often a word and a context occur together than chance would have it.</source>
        <translation>Mutual information: hoeveel vaker een woord en een context samen voorkomen dan op grond van toeval te verwachten is.</translation>
    </message>
    <message>
        <source>t-test</source>
        <translation>t-toets</translation>
    </message>
    <message>
        <source>How far a count lies above chance. It trusts rare contexts less than MI does.</source>
        <translation>Hoe ver een aantal boven het toeval ligt. Zeldzame contexten krijgen minder vertrouwen dan bij MI.</translation>
    </message>
    <message>
        <source>smoothed MI</source>
        <translation>afgevlakte MI</translation>
    </message>
    <message>
        <source>Mutual information that ignores counts below chance and overrates rare contexts less.</source>
        <translation>Mutual information die aantallen onder het toeval negeert en zeldzame contexten minder overschat.</translation>
    </message>
    <message>
        <source>measure</source>
        <translation>maat</translation>
    </message>
    <message>
        <source>How the contexts of two words are compared.</source>
        <translation>Hoe de contexten van twee woorden worden vergeleken.</translation>
    </message>
    <message>
        <source>cosine</source>
        <translation>cosinus</translation>
    </message>
    <message>
        <source>Compares the proportions of two words&apos; contexts: 1 if they are the same, 0 if none is shared.</source>
        <translation>Vergelijkt de verhoudingen tussen de contexten van twee woorden: 1 als ze gelijk zijn, 0 als er geen enkele wordt gedeeld.</translation>
    </message>
    <message>
        <source>Dice†</source>
        <translation>Dice†</translation>
    </message>
    <message>
        <source>The weight that two words&apos; contexts have in common, as a share of the weight of both.</source>
        <translation>Het gewicht dat de contexten van twee woorden gemeen hebben, als deel van het gewicht van beide.</translation>
    </message>
    <message>
        <source>cell cut-off</source>
        <translation>celdrempel</translation>
    </message>
    <message>
        <source>A word&apos;s context is ignored if the two occur together less often than this.</source>
        <translation>Een context van een woord telt niet mee als de twee minder vaak samen voorkomen dan dit.</translation>
    </message>
    <message>
        <source>row cut-off</source>
        <translation>rijdrempel</translation>
    </message>
    <message>
        <source>A word is left out if its remaining contexts occur less often than this in all.</source>
        <translation>Een woord valt af als zijn overgebleven contexten in totaal minder vaak voorkomen dan dit.</translation>
    </message>
    <message>
        <source>hapax</source>
        <translation>hapax</translation>
    </message>
    <message>
        <source>A combination of word and context that occurs only once.</source>
        <translation>Een combinatie van woord en context die maar één keer voorkomt.</translation>
    </message>
    <message>
        <source>Wu &amp; Palmer</source>
        <translation>Wu &amp; Palmer</translation>
    </message>
    <message>
        <source>How near two words are in the wordnet&apos;s hierarchy: 1 for synonyms, 0 without a common ancestor.</source>
        <translation>Hoe dicht twee woorden in de hiërarchie van het wordnet bij elkaar staan: 1 voor synoniemen, 0 zonder gemeenschappelijke voorouder.</translation>
    </message>
    <message>
        <source>coverage</source>
        <translation>dekking</translation>
    </message>
    <message>
        <source>The share of test nouns for which the model has any contexts.</source>
        <translation>Het aandeel van de testwoorden waarvoor het model contexten heeft.</translation>
    </message>
    <message>
        <source>traceability</source>
        <translation>traceerbaarheid</translation>
    </message>
    <message>
        <source>The share of neighbours that the wordnet has, and that can therefore be judged.</source>
        <translation>Het aandeel van de buren dat in het wordnet staat en dus beoordeeld kan worden.</translation>
    </message>
    <message>
        <source>HF</source>
        <translation>HF</translation>
    </message>
    <message>
        <source>High frequency: the wordnet&apos;s nouns at corpus ranks 1 to 1,000.</source>
        <translation>Hoogfrequent: de substantieven uit het wordnet op rang 1 tot 1.000 in het corpus.</translation>
    </message>
    <message>
        <source>MF</source>
        <translation>MF</translation>
    </message>
    <message>
        <source>Middle frequency: the wordnet&apos;s nouns at corpus ranks 3,001 to 4,000.</source>
        <translation>Middenfrequent: de substantieven uit het wordnet op rang 3.001 tot 4.000 in het corpus.</translation>
    </message>
    <message>
        <source>LF</source>
        <translation>LF</translation>
    </message>
    <message>
        <source>Low frequency: the wordnet&apos;s nouns at corpus ranks 9,001 to 10,000.</source>
        <translation>Laagfrequent: de substantieven uit het wordnet op rang 9.001 tot 10.000 in het corpus.</translation>
    </message>
    <message>
        <source>k</source>
        <translation>k</translation>
    </message>
    <message>
        <source>How many of each word&apos;s nearest neighbours are looked at.</source>
        <translation>Naar hoeveel van de naaste buren van elk woord wordt gekeken.</translation>
    </message>
    <message>
        <source>n</source>
        <translation>n</translation>
    </message>
    <message>
        <source>The number of words or pairs that a figure rests on.</source>
        <translation>Het aantal woorden of paren waarop een cijfer berust.</translation>
    </message>
    <message>
        <source>interval</source>
        <translation>interval</translation>
    </message>
    <message>
        <source>The range in which the figure would probably lie with other test nouns, found by resampling (bootstrap).</source>
        <translation>Het bereik waarin het cijfer met andere testwoorden waarschijnlijk zou liggen, bepaald met herhaalde steekproeven (bootstrap).</translation>
    </message>
    <message>
        <source>overlap</source>
        <translation>overlap</translation>
    </message>
    <message>
        <source>The share of their first 100 neighbours that two models have in common.</source>
        <translation>Het deel van hun eerste 100 buren dat twee modellen gemeen hebben.</translation>
    </message>
    <message>
        <source>dendrogram</source>
        <translation>dendrogram</translation>
    </message>
    <message>
        <source>A tree in which models that give the same neighbours join early.</source>
        <translation>Een boom waarin modellen die dezelfde buren geven vroeg samenkomen.</translation>
    </message>
    <message>
        <source>tokens</source>
        <translation>tokens</translation>
    </message>
    <message>
        <source>Occurrences, counting repeats.</source>
        <translation>Alle gevallen, herhalingen meegeteld.</translation>
    </message>
    <message>
        <source>types</source>
        <translation>types</translation>
    </message>
    <message>
        <source>Different items, each counted once.</source>
        <translation>Verschillende eenheden, elk één keer geteld.</translation>
    </message>
    <message>
        <source>Prep. complement</source>
        <translation>Vz.-voorwerp</translation>
    </message>
    <message>
        <source>Modifying PP</source>
        <translation>Nabepaling</translation>
    </message>
    <message>
        <source>pc or advPP</source>
        <translation>pc of advPP</translation>
    </message>
    <message>
        <source>Whether a verb selects its preposition (pc) or merely has one (advPP). Where the parser does not say, it is inferred from how strongly the two attract each other.</source>
        <translation>Of een werkwoord een vast voorzetsel heeft (pc) of alleen een bepaling (advPP). Waar de parser dat niet aangeeft, wordt het afgeleid uit hoe sterk de twee elkaar aantrekken.</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modellen</translation>
    </message>
    <message>
        <source>Wordnet relations</source>
        <translation>Wordnetrelaties</translation>
    </message>
    <message>
        <source>Reading the lists</source>
        <translation>De lijsten lezen</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Instellingen</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>Evaluatie</translation>
    </message>
    <message>
        <source>Combined</source>
        <translation>Gecombineerd</translation>
    </message>
    <message>
        <source>All relations together. This is usually the best list.</source>
        <translation>Alle relaties samen. Dit is meestal de beste lijst.</translation>
    </message>
    <message>
        <source>Nearby words</source>
        <translation>Nabije woorden</translation>
    </message>
    <message>
        <source>The words within five places of the noun, whatever their role.</source>
        <translation>De woorden op hoogstens vijf plaatsen van het substantief, ongeacht hun functie.</translation>
    </message>
    <message>
        <source>Nearby, 2nd order</source>
        <translation>Nabij, 2e orde</translation>
    </message>
    <message>
        <source>The words that stand near the noun&apos;s nearby words.</source>
        <translation>De woorden die dicht bij de nabije woorden van het substantief staan.</translation>
    </message>
    <message>
        <source>Same sentence</source>
        <translation>Zelfde zin</translation>
    </message>
    <message>
        <source>The words in the same sentence. This finds words on one topic.</source>
        <translation>De woorden in dezelfde zin. Dit levert woorden over één onderwerp op.</translation>
    </message>
    <message>
        <source>Sentence, 2nd order</source>
        <translation>Zin, 2e orde</translation>
    </message>
    <message>
        <source>The words that share sentences with the noun&apos;s sentence mates.</source>
        <translation>De woorden die zinnen delen met de zinsgenoten van het substantief.</translation>
    </message>
    <message>
        <source>synonym</source>
        <translation>synoniem</translation>
    </message>
    <message>
        <source>The wordnet has both words in one synset: auto and wagen.</source>
        <translation>Beide woorden staan in het wordnet in één synset: auto en wagen.</translation>
    </message>
    <message>
        <source>hypernym</source>
        <translation>hyperoniem</translation>
    </message>
    <message>
        <source>A broader word, one link up in the wordnet: dier for hond.</source>
        <translation>Een ruimer woord, één niveau hoger in het wordnet: dier bij hond.</translation>
    </message>
    <message>
        <source>hyponym</source>
        <translation>hyponiem</translation>
    </message>
    <message>
        <source>A narrower word, one link down in the wordnet: poedel for hond.</source>
        <translation>Een enger woord, één niveau lager in het wordnet: poedel bij hond.</translation>
    </message>
    <message>
        <source>co-hyponym</source>
        <translation>cohyponiem</translation>
    </message>
    <message>
        <source>A sister, directly under the same hypernym: appel and peer.</source>
        <translation>Een zusterterm, direct onder hetzelfde hyperoniem: appel en peer.</translation>
    </message>
    <message>
        <source>no direct relation</source>
        <translation>geen directe relatie</translation>
    </message>
    <message>
        <source>The wordnet has the neighbour, but no direct link to this word.</source>
        <translation>De buur staat in het wordnet, maar zonder directe koppeling met dit woord.</translation>
    </message>
    <message>
        <source>not in the wordnet</source>
        <translation>niet in het wordnet</translation>
    </message>
    <message>
        <source>The wordnet lacks this word, so it is a candidate for adding.</source>
        <translation>Dit woord ontbreekt in het wordnet en komt dus in aanmerking voor opname.</translation>
    </message>
    <message>
        <source>syn</source>
        <translation>syn</translation>
    </message>
    <message>
        <source>hyper</source>
        <translation>hyper</translation>
    </message>
    <message>
        <source>hypo</source>
        <translation>hypo</translation>
    </message>
    <message>
        <source>co</source>
        <translation>co</translation>
    </message>
    <message>
        <source>new</source>
        <translation>nieuw</translation>
    </message>
</context>
<context>
    <name>UsagePanel</name>
    <message>
        <source>Frequency per source</source>
        <translation>Frequentie per bron</translation>
    </message>
    <message>
        <source>Merged lemmas</source>
        <translation>Samengevoegde lemma&apos;s</translation>
    </message>
    <message>
        <source>source</source>
        <translation>bron</translation>
    </message>
    <message>
        <source>per million</source>
        <translation>per miljoen</translation>
    </message>
    <message>
        <source>No other lemma was merged into these words.</source>
        <translation>Er is geen ander lemma bij deze woorden gevoegd.</translation>
    </message>
</context>
<context>
    <name>WordField</name>
    <message>
        <source>Completions</source>
        <translation>Suggesties</translation>
    </message>
    <message>
        <source>Showing “{0}” for “{1}”.</source>
        <translation>U ziet ‘{0}’ in plaats van ‘{1}’.</translation>
    </message>
</context>
<context>
    <name>WordListDialog</name>
    <message>
        <source>My word list</source>
        <translation>Mijn woordenlijst</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Woorden</translation>
    </message>
    <message>
        <source>Type or paste nouns, one on a line, then press Ctrl+Enter.</source>
        <translation>Typ of plak substantieven, één per regel, en druk op Ctrl+Enter.</translation>
    </message>
    <message>
        <source>&amp;Open a file…</source>
        <translation>Bestand &amp;openen…</translation>
    </message>
    <message>
        <source>Open a word list</source>
        <translation>Woordenlijst openen</translation>
    </message>
</context>
<context>
    <name>WordnetCard</name>
    <message>
        <source>What loading found</source>
        <translation>Bevindingen bij het laden</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Openen</translation>
    </message>
    <message>
        <source>&amp;Files…</source>
        <translation>&amp;Bestanden…</translation>
    </message>
    <message>
        <source>A f&amp;older…</source>
        <translation>Een &amp;map…</translation>
    </message>
    <message>
        <source>A lexicon installed in &amp;wn…</source>
        <translation>Een lexicon dat in &amp;wn is geïnstalleerd…</translation>
    </message>
    <message>
        <source>The &amp;starter</source>
        <translation>Het &amp;startwordnet</translation>
    </message>
    <message>
        <source>&amp;Add files, such as its hierarchy or an extension…</source>
        <translation>Bestanden &amp;toevoegen, zoals de hiërarchie of een extensie…</translation>
    </message>
    <message>
        <source>Wordnet</source>
        <translation>Wordnet</translation>
    </message>
    <message>
        <source>Open a wordnet</source>
        <translation>Wordnet openen</translation>
    </message>
    <message>
        <source>Add to the wordnet</source>
        <translation>Aan het wordnet toevoegen</translation>
    </message>
    <message>
        <source>The lexicon&apos;s id, such as omw-nl:1.4</source>
        <translation>De id van het lexicon, zoals omw-nl:1.4</translation>
    </message>
</context>
<context>
    <name>WordsPanel</name>
    <message>
        <source>Lists of words</source>
        <translation>Woordenlijsten</translation>
    </message>
    <message>
        <source>The words behind the score</source>
        <translation>De woorden achter de score</translation>
    </message>
    <message>
        <source>Export words…</source>
        <translation>Woorden exporteren…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Sluiten</translation>
    </message>
    <message>
        <source>Difference {0}
Paired permutation test: p = {1}</source>
        <translation>Verschil {0}
Gepaarde permutatietoets: p = {1}</translation>
    </message>
    <message>
        <source>A paired test needs scores of one kind on the same nouns.</source>
        <translation>Voor een gepaarde toets zijn gelijksoortige scores op dezelfde woorden nodig.</translation>
    </message>
    <message>
        <source>Click a word to browse it.</source>
        <translation>Klik op een woord om het te verkennen.</translation>
    </message>
    <message>
        <source>There are none.</source>
        <translation>Die zijn er niet.</translation>
    </message>
</context>
<context>
    <name>Workbench</name>
    <message>
        <source>Find a place</source>
        <translation>Plaats zoeken</translation>
    </message>
    <message>
        <source>Find any place (/)</source>
        <translation>Zelf een plaats zoeken (/)</translation>
    </message>
    <message>
        <source>Note (T)</source>
        <translation>Notitie (T)</translation>
    </message>
    <message>
        <source>Where the word would stand</source>
        <translation>Waar het woord zou komen</translation>
    </message>
    <message>
        <source>Why (W shows the next)</source>
        <translation>Waarom (W toont de volgende)</translation>
    </message>
    <message>
        <source>Where it would stand</source>
        <translation>Waar het zou komen</translation>
    </message>
    <message>
        <source>Suggested places</source>
        <translation>Voorgestelde plaatsen</translation>
    </message>
    <message>
        <source>No synset has this word, gloss or id.</source>
        <translation>Geen enkele synset heeft dit woord, deze omschrijving of deze id.</translation>
    </message>
    <message>
        <source>Nothing to suggest</source>
        <translation>Geen voorstellen</translation>
    </message>
    <message>
        <source>Press / to find a place yourself.</source>
        <translation>Druk op / om zelf een plaats te zoeken.</translation>
    </message>
    <message>
        <source>Found. S makes it a synonym, H a new synset below</source>
        <translation>Gevonden. S maakt er een synoniem van, H een nieuwe synset eronder</translation>
    </message>
    <message>
        <source>Broader than “{0}”</source>
        <translation>Ruimer dan ‘{0}’</translation>
    </message>
    <message>
        <source>Narrower than “{0}”</source>
        <translation>Enger dan ‘{0}’</translation>
    </message>
    <message>
        <source>Near “{0}”</source>
        <translation>In de buurt van ‘{0}’</translation>
    </message>
    <message>
        <source>The wordnet goes no further.</source>
        <translation>Verder gaat het wordnet niet.</translation>
    </message>
</context>
</TS>
