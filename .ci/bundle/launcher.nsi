; The program that is double-clicked: it has the icon, and starts Python without a console.
Target amd64-unicode
!include FileFunc.nsh
Name "${NAME}"
OutFile "${FOLDER}/${NAME}.exe"
Icon "${ICON}"
RequestExecutionLevel user
SilentInstall silent

Section
  ${GetParameters} $0
  System::Call 'kernel32::SetEnvironmentVariable(t "PYTHONHOME", p 0)'
  System::Call 'kernel32::SetEnvironmentVariable(t "PYTHONPATH", p 0)'
  ClearErrors
  Exec '"$EXEDIR\runtime\pythonw.exe" -I -m playground $0'
  IfErrors 0 +2
    MessageBox MB_ICONSTOP "$EXEDIR\runtime\pythonw.exe cannot be started. Install ${NAME} again."
SectionEnd
