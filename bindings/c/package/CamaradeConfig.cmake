# Defines Camarade::camarade, the shared library, and Camarade::static. The folder may be moved.

if(TARGET Camarade::camarade)
  return()
endif()

get_filename_component(_camarade "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
add_library(Camarade::camarade SHARED IMPORTED)
add_library(Camarade::static STATIC IMPORTED)
set_target_properties(Camarade::camarade Camarade::static PROPERTIES
  INTERFACE_INCLUDE_DIRECTORIES "${_camarade}/include")

if(WIN32)
  set(_shared "bin/camarade_c.dll")
  set(_system "kernel32;ntdll;userenv;ws2_32;dbghelp")
  set(_import "lib/libcamarade_c.dll.a")
  if(MSVC)
    set(_import "lib/camarade_c.dll.lib")
  endif()
  set_target_properties(Camarade::camarade PROPERTIES IMPORTED_IMPLIB "${_camarade}/${_import}")
elseif(APPLE)
  set(_shared "lib/libcamarade_c.dylib")
  set(_system "iconv")
else()
  set(_shared "lib/libcamarade_c.so")
  set(_system "pthread;dl;m")
endif()

set(_static "lib/${CMAKE_STATIC_LIBRARY_PREFIX}camarade_c${CMAKE_STATIC_LIBRARY_SUFFIX}")
set_target_properties(Camarade::camarade PROPERTIES IMPORTED_LOCATION "${_camarade}/${_shared}")
set_target_properties(Camarade::static PROPERTIES
  IMPORTED_LOCATION "${_camarade}/${_static}"
  INTERFACE_LINK_LIBRARIES "${_system}")

foreach(_name _camarade _shared _static _import _system)
  unset(${_name})
endforeach()
