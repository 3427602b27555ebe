/* The one function of Windows' bcryptprimitives.dll that Rust needs. Wine 8 lacks it. It is never shipped. */
#include <windows.h>

#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) { return RtlGenRandom(data, size); }
