# Writes a catalogue without the sections that the page does not use. Usage: cmake -D INPUT=… -D OUTPUT=… -P for_page.cmake
file(READ ${INPUT} catalogue)
foreach(section desktop records)
    string(JSON catalogue REMOVE "${catalogue}" ${section})
endforeach()
file(WRITE ${OUTPUT} "${catalogue}")
