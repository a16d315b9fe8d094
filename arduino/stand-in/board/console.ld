/* The console's memory map. The sketch's own sections come first and are bracketed by symbols, so
   that its size can be told from the library's. */
MEMORY {
  FLASH (rx) : ORIGIN = 0x4000, LENGTH = 245760
  RAM (rw) : ORIGIN = 0x20000000, LENGTH = 32K
}
ENTRY(reset)

SECTIONS {
  .text : {
    KEEP(*(.vectors))
    sketchCodeStart = .;
    *sketch.o(.text* .rodata*)
    sketchCodeEnd = .;
    *(.text* .rodata*)
    . = ALIGN(4);
    constructorsStart = .;
    KEEP(*(.init_array*))
    constructorsEnd = .;
  } > FLASH

  .data : ALIGN(8) {
    dataStart = .;
    *sketch.o(.data*)
    sketchDataEnd = .;
    *(.data*)
    . = ALIGN(8);
    dataEnd = .;
  } > RAM AT > FLASH

  .bss (NOLOAD) : {
    *sketch.o(.bss* COMMON)
    sketchZeroedEnd = .;
    *(.bss* COMMON)
    zeroedEnd = .;
  } > RAM

  /DISCARD/ : { *(.ARM.exidx* .fini_array*) }

  dataImage = LOADADDR(.data);
  stackTop = ORIGIN(RAM) + LENGTH(RAM);
  sketchFlashBytes =
    ABSOLUTE(sketchCodeEnd - sketchCodeStart) + ABSOLUTE(sketchDataEnd - dataStart);
  sketchRamBytes =
    ABSOLUTE(sketchDataEnd - dataStart) + ABSOLUTE(sketchZeroedEnd - dataEnd);
  /* The real library leaves a game about 13,800 bytes for its statics and stack. */
  end = stackTop - 13800 + sketchRamBytes;
}
