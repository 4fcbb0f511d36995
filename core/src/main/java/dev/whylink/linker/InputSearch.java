package dev.whylink.linker;

import dev.whylink.WhylinkException;
import dev.whylink.binary.BadBinaryException;
import dev.whylink.binary.Binary;
import dev.whylink.binary.Defect;
import dev.whylink.binary.Inspection;
import dev.whylink.binary.Unlinked;
import dev.whylink.binary.Unusable;
import dev.whylink.binary.ar.Archive;
import dev.whylink.binary.elf.ElfFile;
import dev.whylink.binary.object.ObjectFile;
import dev.whylink.fs.FileKind;
import dev.whylink.fs.FileNode;
import dev.whylink.fs.FileTree;
import dev.whylink.fs.PathNames;
import dev.whylink.loader.Candidate;
import dev.whylink.util.Parallel;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns the operands of a line into files: searches for libraries, and reads the scripts that stand in for them. */
final class InputSearch {
    private static final int DEEPEST_SCRIPT = 16;
    private static final int MOST_SCRIPTS = 10_000;
    private static final int MOST_OPERANDS = 1_000_000;

    final List<Source> sources = new ArrayList<>();
    final List<LinkFailure> failures = new ArrayList<>();
    final List<LinkerScript> scripts = new ArrayList<>();
    final Target target;
    private final Catalog catalog;
    private final FileTree files;
    private final LinkLine line;
    private final List<String> named;
    private @Nullable List<String> defaults;
    private int scriptGroups;
    private int operandsSeen;

    InputSearch(Catalog catalog, LinkLine line) {
        this.catalog = catalog;
        this.line = line;
        files = catalog.machine().files();
        target = new Target(line.emulation);
        named = new ArrayList<>(line.directories);
    }

    void run() {
        readAhead();
        // To these two, an empty file is a script that says nothing.
        boolean takesNothing = line.flavor == Flavor.BFD || line.flavor == Flavor.LLD;
        for (Operand operand : line.operands) {
            if (!(takesNothing
                    && operand.kind() == Operand.Kind.FILE
                    && operand.name().equals("/dev/null"))) {
                add(operand, operand, null, 0);
            }
        }
        for (String path : line.versionScripts) {
            if (!files.find(path).kind().exists()) {
                Operand script = new Operand(Operand.Kind.SCRIPT, path, 0, 0);
                if (find(script, null, new ArrayList<>()) == null) {
                    failures.add(new LinkFailure.NotFound(script, script, List.of()));
                }
            }
        }
    }

    /** Opens on all cores what a long line will most likely come to. */
    private void readAhead() {
        if (line.operands.size() > 32) {
            Parallel.map(line.operands, operand -> {
                for (String path : paths(operand, null, named)) {
                    FileNode file = files.find(path);
                    if (file.isFile()) {
                        numberNames(catalog.inspect(file));
                        return true;
                    }
                }
                return false;
            });
        }
    }

    private void numberNames(Inspection input) {
        try {
            if (input instanceof Archive archive && isCompatible(archive)) {
                catalog.names.numbersOf(archive.index().names());
            } else if (input instanceof ElfFile library && library.kind() == Binary.Kind.LIBRARY) {
                catalog.symbolsOf(library);
            }
        } catch (BadBinaryException e) {
            // It is reported when the link comes to the file.
        }
    }

    /** Every directory in which {@code -l} looks, in order. */
    List<String> directories() {
        List<String> all = new ArrayList<>(named);
        all.addAll(defaultDirectories());
        return all;
    }

    List<String> defaultDirectories() {
        if (defaults == null || target.name().isEmpty()) {
            defaults =
                    line.defaultDirectories ? target.defaultDirectories(line.flavor, files, line.sysroot) : List.of();
        }
        return defaults;
    }

    private void add(Operand operand, Operand written, @Nullable String script, int depth) {
        if (depth > DEEPEST_SCRIPT || ++operandsSeen > MOST_OPERANDS || scripts.size() > MOST_SCRIPTS) {
            throw new WhylinkException("the linker script " + script + " names itself, nests more than "
                    + DEEPEST_SCRIPT + " deep, or leads to over " + MOST_SCRIPTS + " scripts or a million inputs");
        }
        List<Candidate> tried = new ArrayList<>();
        Candidate found = find(operand, script, tried);
        if (found == null) {
            failures.add(new LinkFailure.NotFound(operand, written, tried));
            return;
        }
        LinkerScript text = catalog.script(found.file());
        if (text != null) {
            scripts.add(text);
            for (String directory : text.directories) {
                if (!named.contains(line.inSysroot(directory))) {
                    named.add(line.inSysroot(directory));
                }
            }
            int firstGroup = scriptGroups;
            scriptGroups += text.operands.size();
            for (Operand inner : text.operands) {
                int group = operand.group() != 0 || inner.group() == 0 ? operand.group() : -firstGroup - inner.group();
                add(
                        new Operand(inner.kind(), inner.name(), inner.modes() | operand.modes(), group),
                        written,
                        found.path(),
                        depth + 1);
            }
        } else if (found.inspection() instanceof Binary binary
                && (binary instanceof Unlinked || binary.kind() == Binary.Kind.LIBRARY)) {
            tried.removeIf(candidate -> candidate.verdict() != Candidate.Verdict.WRONG_ARCHITECTURE);
            String path = found.path().startsWith("/") ? files.tidy(found.path()) : found.path();
            admit(new Source(
                    catalog.aliases.getOrDefault(found.path(), path), found.file(), binary, operand, written, tried));
        } else {
            String what =
                    found.inspection() instanceof Binary binary ? binary.kind().description() : "a script";
            failures.add(new LinkFailure.Unreadable(
                    found.path(),
                    found.file(),
                    found.inspection() instanceof Unusable unusable
                            ? unusable
                            : new Unusable(Defect.NOT_A_LIBRARY, "is " + what, null)));
        }
    }

    private void admit(Source source) {
        Binary binary = source.binary();
        if (binary instanceof ObjectFile object && source.operand().has(Operand.LAZY)) {
            sources.add(new Source(
                    source.path(),
                    source.file(),
                    Archive.around(object),
                    source.operand(),
                    source.written(),
                    List.of()));
        } else if (binary instanceof Archive) {
            sources.add(source);
        } else if (!target.accepts(binary.architecture())) {
            failures.add(new LinkFailure.Refused(source, source.path(), binary, LinkFailure.Ground.OTHER_MACHINE));
        } else if (binary instanceof ElfFile
                && ((source.operand().has(Operand.STATIC) && line.flavor != Flavor.MOLD)
                        || line.refusesLibraries(binary.architecture().name()))) {
            failures.add(
                    new LinkFailure.Refused(source, source.path(), binary, LinkFailure.Ground.SHARED_IN_STATIC_LINK));
        } else {
            target.learnFrom(binary);
            sources.add(source);
        }
    }

    private @Nullable Candidate find(Operand operand, @Nullable String script, List<Candidate> tried) {
        boolean searches = operand.kind() != Operand.Kind.FILE || script != null;
        for (String path : paths(operand, script, searches ? directories() : List.of())) {
            FileNode file = files.find(path);
            if (!file.isFile()) {
                boolean dangling = !file.kind().exists() && files.entry(path).kind() == FileKind.SYMLINK;
                tried.add(new Candidate(
                        path, file, dangling ? Candidate.Verdict.DANGLING : Candidate.Verdict.ABSENT, null));
                continue;
            }
            Inspection inspection = catalog.inspect(file);
            LinkerScript text = catalog.script(file);
            boolean fits = !searches || (text != null ? target.acceptsFormat(text.format) : isCompatible(inspection));
            // lld takes the first file of the name, whatever it is for.
            if (fits || line.flavor == Flavor.LLD) {
                return new Candidate(path, file, Candidate.Verdict.CHOSEN, inspection);
            }
            tried.add(new Candidate(path, file, Candidate.Verdict.WRONG_ARCHITECTURE, inspection));
        }
        return null;
    }

    private boolean isCompatible(Inspection inspection) {
        try {
            return !(inspection instanceof Binary binary) || target.accepts(binary.architecture());
        } catch (BadBinaryException e) {
            // The damage is reported when the archive is used.
            return true;
        }
    }

    private List<String> paths(Operand operand, @Nullable String script, List<String> directories) {
        List<String> paths = new ArrayList<>();
        if (operand.kind() != Operand.Kind.LIBRARY) {
            String name = line.inSysroot(operand.name());
            if (script != null && operand.name().startsWith("/") && isInSysroot(script)) {
                return List.of(line.sysroot + name);
            }
            if (name.startsWith("/") || (script == null && operand.kind() == Operand.Kind.FILE)) {
                return List.of(name);
            }
            if (script != null) {
                paths.add(PathNames.join(PathNames.parent(script), name));
            }
            paths.add(name);
        }
        List<String> fileNames = operand.fileNames();
        for (String directory : directories) {
            for (String fileName : fileNames) {
                paths.add(directory + (directory.endsWith("/") ? "" : "/") + fileName);
            }
        }
        return paths;
    }

    private boolean isInSysroot(String path) {
        return !line.sysroot.isEmpty()
                && PathNames.isUnder(
                        files.find(path).path(), files.find(line.sysroot).path());
    }
}
