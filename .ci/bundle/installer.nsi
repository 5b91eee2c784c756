; For one user, with no administrator. The user's games and settings are elsewhere, and are never removed.
Target amd64-unicode
SetCompressor ${COMPRESSOR}
ManifestDPIAware true
!include MUI2.nsh
!include LogicLib.nsh
Name "${NAME}"
OutFile "${OUTPUT}"
RequestExecutionLevel user
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\${ID}"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
InstallDirRegKey HKCU "${LISTING}" InstallLocation

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\${NAME}.exe"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

!macro RemoveRuntime
  ${If} ${FileExists} "$INSTDIR\${NAME}.exe"
    ; A program that is running cannot be deleted.
    ClearErrors
    Delete "$INSTDIR\runtime\pythonw.exe"
    ${If} ${Errors}
      MessageBox MB_ICONSTOP "${NAME} is open. Close it, and try again." /SD IDOK
      Abort
    ${EndIf}
    RMDir /r "$INSTDIR\runtime"
    RMDir /r "$INSTDIR\licences"
  ${EndIf}
!macroend

Section
  !insertmacro RemoveRuntime
  SetOutPath "$INSTDIR"
  File /r "${FOLDER}/*"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  SetOutPath "$DOCUMENTS"
  CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "$INSTDIR\${NAME}.exe"
  WriteRegStr HKCU "${LISTING}" DisplayName "${NAME}"
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "$INSTDIR\${NAME}.exe"
  WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\Uninstall.exe"'
SectionEnd

Section Uninstall
  !insertmacro RemoveRuntime
  Delete "$INSTDIR\${NAME}.exe"
  Delete "$INSTDIR\playground.cmd"
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\${NAME}.lnk"
  DeleteRegKey HKCU "${LISTING}"
SectionEnd
