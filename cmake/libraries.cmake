# lol_use_libraries(<target> <name>...) links some of the libraries below to a target.
#
# Each is the system's where the system has it. Otherwise, and always when cross-compiling, it is built from source as a
# static library. The source is the folder of that name in LOL_LIBRARY_SOURCES. If there is none, it is fetched: from
# the system's own source packages on Debian and Ubuntu, and else from the release that is pinned here.

set(default "$ENV{LOL_LIBRARY_SOURCES}")
if(NOT default)
  set(default "${PROJECT_BINARY_DIR}/library-sources")
endif()
set(LOL_LIBRARY_SOURCES "${default}" CACHE PATH "Where the sources of missing libraries are kept")
option(LOL_SYSTEM_LIBRARIES "Use the system's libraries where it has them" ON)
find_package(PkgConfig QUIET)

# Sets what is known of a library: its pkg-config name, a header, its file's name, its Debian package, and its source.
macro(_lol_describe name)
  if(${name} STREQUAL "yaml")
    set(facts yaml-0.1 yaml.h yaml libyaml-dev libyaml
        https://github.com/yaml/libyaml/releases/download/0.2.5/yaml-0.2.5.tar.gz
        c642ae9b75fee120b2d96c712538bd2cf283228d2337df2cf2988e3c02678ef4)
  elseif(${name} STREQUAL "csv")
    set(facts libcsv csv.h csv libcsv-dev libcsv
        https://downloads.sourceforge.net/project/libcsv/libcsv/libcsv-3.0.3/libcsv-3.0.3.tar.gz
        d9c0431cb803ceb9896ce74f683e6e5a0954e96ae1d9e4028d6e0f967bebd7e4)
  elseif(${name} STREQUAL "utf8proc")
    set(facts libutf8proc utf8proc.h utf8proc libutf8proc-dev utf8proc
        https://github.com/JuliaStrings/utf8proc/archive/v2.8.0.tar.gz
        a0a60a79fe6f6d54e7d411facbfcc867a6e198608f2cd992490e46f04b1bcecc)
  elseif(${name} STREQUAL "json-c")
    set(facts json-c json-c/json_tokener.h json-c libjson-c-dev json-c
        https://s3.amazonaws.com/json-c_releases/releases/json-c-0.16.tar.gz
        8e45ac8f96ec7791eaf3bb7ee50e9c2100bbbc87b8d0f1d030c5ba8a0288d96b)
  elseif(${name} STREQUAL "expat")
    set(facts expat expat.h expat libexpat1-dev expat
        https://github.com/libexpat/libexpat/releases/download/R_2_6_4/expat-2.6.4.tar.gz
        fd03b7172b3bd7427a3e7a812063f74754f24542429b634e0db6511b53fb2278)
  elseif(${name} STREQUAL "minizip")
    set(facts minizip minizip/unzip.h minizip libminizip-dev zlib
        https://github.com/madler/zlib/releases/download/v1.3.1/zlib-1.3.1.tar.gz
        9a93b2b7dfdac77ceba5a558a580e74667dd6fede4585b91eefb60f03b72df23)
  else()
    message(FATAL_ERROR "lol_use_libraries: there is no library called ${${name}}")
  endif()
  list(POP_FRONT facts pkg_config_name header file_name package source_name url hash)
endmacro()

function(_lol_fetch source_name url hash package)
  set(folder "${LOL_LIBRARY_SOURCES}/${source_name}")
  file(MAKE_DIRECTORY "${LOL_LIBRARY_SOURCES}")
  file(LOCK "${LOL_LIBRARY_SOURCES}" DIRECTORY GUARD FUNCTION)
  if(NOT EXISTS "${folder}" AND EXISTS /etc/debian_version)
    message(STATUS "Fetching the source of ${source_name} with apt")
    execute_process(COMMAND sh "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/debian-source" ${source_name} "${folder}"
                    OUTPUT_QUIET ERROR_QUIET)
  endif()
  if(EXISTS "${folder}")
    return()
  endif()
  message(STATUS "Fetching ${url}")
  set(work "${folder}.download")
  file(REMOVE_RECURSE "${work}")
  file(DOWNLOAD "${url}" "${work}/archive" STATUS status INACTIVITY_TIMEOUT 60 TLS_VERIFY ON)
  list(POP_FRONT status failed cause)
  if(NOT failed)
    file(SHA256 "${work}/archive" found)
    string(COMPARE NOTEQUAL "${found}" "${hash}" failed)
    set(cause "its SHA-256 is ${found}, not ${hash}")
  endif()
  if(failed)
    message(FATAL_ERROR "lol needs ${source_name}, and cannot fetch ${url}: ${cause}.\n"
                        "Install it (on Debian: apt install ${package}), or unpack its source as ${folder}.")
  endif()
  file(ARCHIVE_EXTRACT INPUT "${work}/archive" DESTINATION "${work}/unpacked")
  file(GLOB unpacked "${work}/unpacked/*")
  file(RENAME "${unpacked}" "${folder}")
  file(REMOVE_RECURSE "${work}")
endfunction()

# json-c's own configuration takes longer than compiling it. This is true of every system that lol builds on.
function(_lol_configure_json_c folder include)
  set(config "#define SIZEOF_INT __SIZEOF_INT__\n#define SIZEOF_LONG __SIZEOF_LONG__\n#define SIZEOF_LONG_LONG 8\n"
             "#define SIZEOF_INT64_T 8\n#define SIZEOF_SIZE_T __SIZEOF_SIZE_T__\n"
             "#define SIZEOF_SSIZE_T __SIZEOF_SIZE_T__\n#define STDC_HEADERS 1\n"
             "#define OVERRIDE_GET_RANDOM_SEED return (int)(time(NULL) ^ (intptr_t)&errno) & 0x7FFFFFFF\n"
             "#include <errno.h>\n#include <stdint.h>\n#include <time.h>\n")
  foreach(feature IN ITEMS FCNTL_H INTTYPES_H LIMITS_H LOCALE_H STDARG_H STDINT_H STDLIB_H STRINGS_H STRING_H SYS_STAT_H
          SYS_TYPES_H UNISTD_H DECL_INFINITY DECL_ISINF DECL_ISNAN DECL_NAN OPEN SNPRINTF STRCASECMP STRDUP STRERROR
          STRNCASECMP STRTOLL STRTOULL VASPRINTF VSNPRINTF ATOMIC_BUILTINS)
    list(APPEND config "#define HAVE_${feature} 1\n")
  endforeach()
  string(JOIN "" config ${config})
  file(CONFIGURE OUTPUT "${include}/private/config.h" CONTENT "${config}")
  file(CONFIGURE OUTPUT "${include}/json-c/json_config.h" CONTENT "#define JSON_C_HAVE_INTTYPES_H 1\n")
  configure_file("${folder}/json.h.cmakein" "${include}/json-c/json.h" @ONLY)
  file(GLOB headers "${folder}/*.h")
  file(COPY ${headers} DESTINATION "${include}/json-c")
endfunction()

# Only the parts of each library that lol calls are compiled.
function(_lol_build_library name target folder)
  set(include "${PROJECT_BINARY_DIR}/libraries/${name}")
  file(MAKE_DIRECTORY "${include}/private")
  set(public "")
  set(private "")
  set(headers "${folder}")
  if(name STREQUAL "yaml")
    set(files src/api.c src/parser.c src/reader.c src/scanner.c)
    set(headers "${folder}/include")
    set(public YAML_DECLARE_STATIC)
    set(private YAML_VERSION_MAJOR=0 YAML_VERSION_MINOR=2 YAML_VERSION_PATCH=5 YAML_VERSION_STRING="0.2.5")
  elseif(name STREQUAL "csv")
    set(files libcsv.c)
  elseif(name STREQUAL "utf8proc")
    set(files utf8proc.c)
    set(public UTF8PROC_STATIC)
  elseif(name STREQUAL "json-c")
    set(files arraylist.c debug.c json_c_version.c json_object.c json_object_iterator.c json_tokener.c json_util.c
              linkhash.c printbuf.c random_seed.c strerror_override.c)
    _lol_configure_json_c("${folder}" "${include}")
    set(headers "${include}")
  elseif(name STREQUAL "expat")
    if(EXISTS "${folder}/expat/lib")
      set(folder "${folder}/expat")
    endif()
    set(files lib/xmlparse.c lib/xmlrole.c lib/xmltok.c)
    set(headers "${folder}/lib")
    set(public XML_STATIC)
    file(CONFIGURE OUTPUT "${include}/private/expat_config.h" CONTENT "")
    set(private XML_NS XML_DTD XML_GE=1 XML_CONTEXT_BYTES=1024 XML_POOR_ENTROPY BYTEORDER=0
                $<$<PLATFORM_ID:WASI>:getpid=rand>)
  elseif(name STREQUAL "minizip")
    set(files adler32.c crc32.c inffast.c inflate.c inftrees.c zutil.c contrib/minizip/ioapi.c contrib/minizip/unzip.c)
    list(APPEND headers "${folder}/contrib")
    set(private NOUNCRYPT USE_FILE32API)
  endif()
  list(TRANSFORM files PREPEND "${folder}/")
  add_library(${target} STATIC EXCLUDE_FROM_ALL ${files})
  set_target_properties(${target} PROPERTIES COMPILE_OPTIONS -w C_EXTENSIONS ON POSITION_INDEPENDENT_CODE ON
                                             C_VISIBILITY_PRESET hidden EXPORT_COMPILE_COMMANDS OFF)
  target_include_directories(${target} SYSTEM PUBLIC ${headers})
  target_include_directories(${target} PRIVATE "${include}/private" "${include}/${name}")
  target_compile_definitions(${target} PUBLIC ${public} PRIVATE _GNU_SOURCE ${private})
endfunction()

function(_lol_find_library name target)
  _lol_describe(name)
  if(LOL_SYSTEM_LIBRARIES AND NOT CMAKE_CROSSCOMPILING)
    string(MAKE_C_IDENTIFIER "LOL_${name}" prefix)
    string(TOUPPER "${prefix}" prefix)
    if(PKG_CONFIG_FOUND)
      pkg_check_modules(${prefix}_PC QUIET ${pkg_config_name})
    endif()
    find_path(${prefix}_INCLUDE_DIR ${header} HINTS ${${prefix}_PC_INCLUDEDIR} ${${prefix}_PC_INCLUDE_DIRS})
    find_library(${prefix}_LIBRARY ${file_name} HINTS ${${prefix}_PC_LIBDIR} ${${prefix}_PC_LIBRARY_DIRS})
    if(${prefix}_INCLUDE_DIR AND ${prefix}_LIBRARY)
      add_library(${target} UNKNOWN IMPORTED GLOBAL)
      set_target_properties(${target} PROPERTIES IMPORTED_LOCATION "${${prefix}_LIBRARY}"
                                                 INTERFACE_INCLUDE_DIRECTORIES "${${prefix}_INCLUDE_DIR}")
      if(name STREQUAL "minizip")
        target_link_libraries(${target} INTERFACE z)
      endif()
      return()
    endif()
  endif()
  _lol_fetch(${source_name} ${url} ${hash} ${package})
  _lol_build_library(${name} ${target} "${LOL_LIBRARY_SOURCES}/${source_name}")
endfunction()

function(lol_use_libraries user)
  foreach(name IN LISTS ARGN)
    if(NOT TARGET lol_library_${name})
      _lol_find_library(${name} lol_library_${name})
    endif()
    target_link_libraries(${user} PUBLIC lol_library_${name})
  endforeach()
endfunction()
