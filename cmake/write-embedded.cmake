# The script behind lol_embed: writes FILES to OUTPUT as C arrays, and lists them as GROUP.

set(code "/* Written by the build. */\n#include \"codegen/base/embedded.h\"\n")
set(members "")
foreach(path IN LISTS FILES)
  cmake_path(GET path FILENAME name)
  string(MAKE_C_IDENTIFIER "embedded_${name}" symbol)
  file(SIZE "${path}" length)
  file(READ "${path}" bytes HEX)
  string(REGEX REPLACE "(................................)" "\\1\n" bytes "${bytes}")
  string(REGEX REPLACE "([0-9a-f][0-9a-f])" "0x\\1," bytes "${bytes}")
  string(APPEND code "\nstatic const unsigned char ${symbol}_bytes[] = {\n${bytes}0};\n"
                     "const struct embedded_file ${symbol} = {\"${name}\", (const char *)${symbol}_bytes, ${length}};\n")
  string(APPEND members "&${symbol}, ")
endforeach()
file(WRITE "${OUTPUT}" "${code}\nconst struct embedded_file *const embedded_${GROUP}[] = {${members}NULL};\n")
