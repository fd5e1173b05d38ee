@echo off
rem Runs `undercroft` on Windows with the given arguments, setting it up first if need be.
setlocal
for %%i in ("%~dp0..") do set "venv=%%~fi\.venv-windows"
if defined UNDERCROFT_VENV set "venv=%UNDERCROFT_VENV%"

set "python=python"
py -3 -c "pass" >nul 2>&1
if %errorlevel% equ 0 set "python=py -3"
%python% -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>&1
if %errorlevel% neq 0 (
    echo Undercroft needs Python 3.11 or newer. Install it from python.org, and try again. 1>&2
    exit /b 1
)
%python% "%~dp0prepare_windows.py" "%venv%" %* <nul 1>&2
if %errorlevel% neq 0 exit /b 1
"%venv%\Scripts\python.exe" -P -m undercroft %*
exit /b %errorlevel%
