# CMake 3.25 knows no such platform, and needs to be told nothing about it.
