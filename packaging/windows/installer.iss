; Inno Setup's recipe for the Windows installer. build.py runs it, and defines Version and Folder.
; Untested: it has not been run on Windows.

#define Title "Thesaurus Explorer"
#define Program "{app}\Thesaurus Explorer.exe"
#define ProjectType "ThesaurusExplorer.Project"

[Setup]
AppId=thesaurus-explorer
AppName={#Title}
AppVersion={#Version}
DefaultDirName={autopf}\{#Title}
DisableProgramGroupPage=yes
; Many lexicographers are not the administrator of their machine.
PrivilegesRequired=lowest
PrivilegesRequiredOverridesAllowed=dialog
ArchitecturesAllowed=x64compatible
ArchitecturesInstallIn64BitMode=x64compatible
ChangesAssociations=yes
UninstallDisplayIcon={#Program}
SolidCompression=yes
WizardStyle=modern

[Languages]
Name: "en"; MessagesFile: "compiler:Default.isl"
Name: "nl"; MessagesFile: "compiler:Languages\Dutch.isl"

[InstallDelete]
; Libraries of an earlier release must not be loaded by this one.
Type: filesandordirs; Name: "{app}\_internal"

[Files]
Source: "{#Folder}\*"; DestDir: "{app}"; Flags: recursesubdirs ignoreversion

[Icons]
Name: "{autoprograms}\{#Title}"; Filename: "{#Program}"

[Registry]
Root: HKA; Subkey: "Software\Classes\.thesaurus"; ValueType: string; ValueData: "{#ProjectType}"; Flags: uninsdeletevalue
Root: HKA; Subkey: "Software\Classes\{#ProjectType}"; ValueType: string; ValueData: "{#Title} project"; Flags: uninsdeletekey
Root: HKA; Subkey: "Software\Classes\{#ProjectType}\DefaultIcon"; ValueType: string; ValueData: "{#Program},0"
Root: HKA; Subkey: "Software\Classes\{#ProjectType}\shell\open\command"; ValueType: string; ValueData: """{#Program}"" ""%1"""

[Run]
Filename: "{#Program}"; Description: "{cm:LaunchProgram,{#Title}}"; Flags: nowait postinstall skipifsilent
