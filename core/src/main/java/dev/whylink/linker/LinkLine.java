package dev.whylink.linker;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a linker's arguments ask for. Only {@link LineParser} fills it in. */
public final class LinkLine {
    /** What is to be made. */
    public enum Product {
        PROGRAM,
        PIE,
        SHARED,
        RELOCATABLE
    }

    final Flavor flavor;
    final List<Operand> operands = new ArrayList<>();
    final List<String> directories = new ArrayList<>();
    final List<String> runPath = new ArrayList<>();
    final List<String> linkPath = new ArrayList<>();
    final List<String> forced = new ArrayList<>();
    final List<String> required = new ArrayList<>();
    final List<String> assigned = new ArrayList<>();
    final List<String> wrapped = new ArrayList<>();
    final List<String> exportPatterns = new ArrayList<>();
    final List<String> versionScripts = new ArrayList<>();
    final List<String> dynamicLists = new ArrayList<>();
    final List<String> excludedArchives = new ArrayList<>();
    final List<String> ignoredSymbols = new ArrayList<>();
    final List<String> unmodelled = new ArrayList<>();
    Product product = Product.PROGRAM;
    String output = "a.out";
    String sysroot = "";
    String emulation = "";
    String entry = "_start";
    boolean defaultDirectories = true;
    boolean collectsGarbage;
    boolean exportsAll;
    boolean allowsDuplicates;
    boolean onlyWarns;
    boolean symbolic;
    boolean symbolicFunctions;
    boolean staticFirst;
    boolean namesLoader;
    boolean gccPlugin;
    boolean llvmPlugin;

    @Nullable
    Boolean checksObjects;

    @Nullable
    Boolean checksLibraries;

    @Nullable
    Boolean forbidsTextRelocations;

    LinkLine(Flavor flavor) {
        this.flavor = flavor;
    }

    public Flavor flavor() {
        return flavor;
    }

    public String output() {
        return output;
    }

    public List<Operand> operands() {
        return operands;
    }

    /** The directories that the output will search when it is loaded. */
    public List<String> runPath() {
        return runPath;
    }

    /** The options that may change the result, and that the simulators ignore. */
    public List<String> unmodelled() {
        return unmodelled;
    }

    public boolean hasSysroot() {
        return !sysroot.isEmpty();
    }

    public boolean isProgram() {
        return product == Product.PROGRAM || product == Product.PIE;
    }

    /** For x86, GNU ld takes {@code -Bstatic} ahead of every input to mean the whole program, unless a loader is named. */
    boolean refusesLibraries(String target) {
        return flavor == Flavor.BFD
                && isProgram()
                && staticFirst
                && !namesLoader
                && (target.equals("x86_64") || target.equals("i386"));
    }

    /** Whether an undefined symbol in an object is an error. */
    boolean checksObjects() {
        return product != Product.RELOCATABLE && (checksObjects != null ? checksObjects : isProgram());
    }

    /** Whether an undefined symbol in a shared library is an error. */
    boolean checksLibraries() {
        return flavor != Flavor.MOLD && (checksLibraries != null ? checksLibraries : isProgram());
    }

    /** A leading {@code =} or {@code $SYSROOT} stands for the sysroot. */
    String inSysroot(String path) {
        if (path.startsWith("=")) {
            return sysroot + path.substring(1);
        }
        return path.startsWith("$SYSROOT") ? sysroot + path.substring("$SYSROOT".length()) : path;
    }
}
