package dev.whylink.query;

import dev.whylink.WhylinkException;
import dev.whylink.binary.Architecture;
import dev.whylink.binary.Binary;
import dev.whylink.diagnosis.Diagnoser;
import dev.whylink.diagnosis.reach.Packages;
import dev.whylink.diagnosis.reach.Shelves;
import dev.whylink.fs.FileTree;
import dev.whylink.loader.LoadedObject;
import dev.whylink.loader.Machine;
import dev.whylink.loader.Outcome;
import dev.whylink.model.Finding;
import dev.whylink.model.Remark;
import dev.whylink.model.Report;
import dev.whylink.model.Summary;
import dev.whylink.util.Lazy;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/** One question in progress: the machine that it is about, and what has been found so far. */
final class Session {
    final Settings settings;
    final Machine machine;
    final Shelves shelves;
    final List<Remark> remarks;
    final Lazy<Packages> packages;
    final Lazy<Diagnoser> diagnoser;
    final Guard guard;

    private final AtomicInteger checked;
    private final AtomicInteger skipped;
    private final Set<Object> libraries;
    private boolean diagnosing;

    Session(Settings settings) {
        this.settings = settings;
        guard = new Guard(this);
        remarks = Collections.synchronizedList(new ArrayList<>());
        checked = new AtomicInteger();
        skipped = new AtomicInteger();
        libraries = ConcurrentHashMap.newKeySet();
        machine = Machines.of(settings);
        FileTree files = machine.files();
        List<String> searchDirectories = new ArrayList<>();
        for (String directory : settings.searchDirectories()) {
            if (!files.find(directory).isDirectory()) {
                throw new WhylinkException("--search " + directory + " is not a directory" + whereSought());
            }
            searchDirectories.add(files.tidy(directory));
        }
        shelves = new Shelves(machine, searchDirectories);
        packages = new Lazy<>(() -> new Packages(files));
        diagnoser = new Lazy<>(() -> {
            diagnosing = true;
            return new Diagnoser(shelves, packages.get());
        });
    }

    private Session(Session whole, Architecture slice) {
        settings = whole.settings;
        shelves = whole.shelves.forSlice(slice);
        machine = shelves.machine();
        remarks = whole.remarks;
        guard = whole.guard;
        packages = whole.packages;
        diagnoser = whole.diagnoser;
        libraries = whole.libraries;
        // A file counts once, however many slices it has.
        checked = new AtomicInteger();
        skipped = new AtomicInteger();
    }

    /** The same question, about one slice of each universal file. What it finds goes into this session's report. */
    Session forSlice(Architecture slice) {
        return new Session(this, slice);
    }

    /** The slices of a file that the question is about. */
    List<Binary> wantedSlices(Binary binary) {
        List<Binary> wanted = new ArrayList<>();
        String name = settings.architecture();
        for (Binary slice : binary.slices()) {
            if (name == null || name.equals(slice.architecture().name())) {
                wanted.add(slice);
            }
        }
        return wanted;
    }

    /** Ends a sentence about a path that is not there. */
    String whereSought() {
        return settings.root() == null
                ? ""
                : " inside " + settings.root() + " (with --root, paths are those of the target)";
    }

    void remark(Remark.Kind kind, String path, String text) {
        remarks.add(new Remark(kind, path, text));
    }

    void countChecked() {
        checked.incrementAndGet();
    }

    void countUnjudged(boolean wasCountedAsChecked) {
        if (wasCountedAsChecked) {
            checked.updateAndGet(count -> Math.max(0, count - 1));
        }
        countSkipped(1);
    }

    void countSkipped(int files) {
        skipped.addAndGet(files);
    }

    void countLibraries(Outcome outcome) {
        for (LoadedObject object : outcome.objects()) {
            if (object.origin() != null
                    && !object.isOpenedDirectly()
                    && !libraries.contains(object.file().identity())) {
                libraries.add(object.file().identity());
            }
        }
    }

    Report report(List<String> inputs, Report.Answer answer) {
        List<Finding> findings = diagnosing ? diagnoser.get().findings(settings.places(inputs)) : List.of();
        List<Remark> sorted = new ArrayList<>(remarks);
        if (sorted.size() > 1) {
            sorted.sort(Comparator.comparing(Remark::path));
        }
        return new Report(
                inputs,
                findings,
                sorted,
                machine.assumptions(),
                new Summary(checked.get(), skipped.get(), libraries.size()),
                answer);
    }
}
