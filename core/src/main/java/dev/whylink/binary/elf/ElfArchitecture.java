package dev.whylink.binary.elf;

import dev.whylink.binary.Architecture;

/** The fields of an ELF header that decide which process can load the file. */
public final class ElfArchitecture implements Architecture {
    private static final int ARM_SOFT_FLOAT = 0x200;
    private static final int ARM_HARD_FLOAT = 0x400;
    private static final int RISCV_FLOAT_ABI = 0x6;
    private static final int MIPS_N32 = 0x20;

    private final int machineNumber;
    private final ElfMachine machine;
    private final boolean wide;
    private final boolean bigEndian;
    private final int flags;

    ElfArchitecture(int machineNumber, boolean wide, boolean bigEndian, int flags) {
        this.machineNumber = machineNumber;
        this.wide = wide;
        this.bigEndian = bigEndian;
        this.flags = flags;
        machine = ElfMachine.of(machineNumber);
    }

    @Override
    public String name() {
        String base = machine.baseName();
        return switch (machine) {
            case X86_64 -> wide ? base : "x32";
            case AARCH64 -> bigEndian ? "aarch64_be" : base;
            case ARM -> (bigEndian ? "armeb" : base) + ((flags & ARM_HARD_FLOAT) != 0 ? "hf" : "");
            case PPC64, PPC -> bigEndian ? base : base + "le";
            case S390 -> wide ? "s390x" : base;
            case RISCV, LOONGARCH -> base + (wide ? "64" : "32");
            case MIPS -> base + (wide ? "64" : (flags & MIPS_N32) != 0 ? "n32" : "") + (bigEndian ? "" : "el");
            case UNLISTED -> base + "-" + machineNumber;
            case I386, SPARC64 -> base;
        };
    }

    public ElfMachine machine() {
        return machine;
    }

    /** Whether the file is of the 64-bit class. */
    public boolean isWide() {
        return wide;
    }

    public boolean isBigEndian() {
        return bigEndian;
    }

    @Override
    public boolean accepts(Architecture other) {
        return other instanceof ElfArchitecture elf && bigEndian == elf.bigEndian && acceptsButForByteOrder(elf);
    }

    public boolean acceptsButForByteOrder(ElfArchitecture other) {
        if (machineNumber != other.machineNumber || wide != other.wide) {
            return false;
        }
        if (machine == ElfMachine.ARM) {
            int bothFloats = ARM_SOFT_FLOAT | ARM_HARD_FLOAT;
            return ((flags | other.flags) & bothFloats) != bothFloats;
        }
        int mustAgree = machine == ElfMachine.RISCV ? RISCV_FLOAT_ABI : machine == ElfMachine.MIPS ? MIPS_N32 : 0;
        return ((flags ^ other.flags) & mustAgree) == 0;
    }
}
