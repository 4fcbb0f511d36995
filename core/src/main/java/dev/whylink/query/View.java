package dev.whylink.query;

import dev.whylink.archive.TreeStorage;
import dev.whylink.fs.FileNode;
import dev.whylink.fs.PathNames;
import dev.whylink.loader.Failure;
import dev.whylink.loader.Machine;
import dev.whylink.loader.Outcome;
import dev.whylink.model.Code;
import dev.whylink.model.Finding;
import dev.whylink.model.Fix;
import dev.whylink.model.Remark;
import dev.whylink.model.Report;
import dev.whylink.model.Subject;
import dev.whylink.pack.Installation;
import dev.whylink.pack.Parcel;
import dev.whylink.util.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A system that exists only for one question: an image, or a system with packages installed or a library replaced. */
final class View {
    final Ground ground;
    final Installation installation;

    /** Hears of every simulated process, on any thread. */
    Consumer<Outcome> listener = _ -> {};

    /** Decides what of a trial is reported. */
    UnaryOperator<Trial> sieve = trial -> trial;

    private final Trust trust;
    private final Cargo cargo;

    View(Ground ground, Installation installation) {
        this.ground = ground;
        this.installation = installation;
        trust = new Trust(installation, ground.settings().provided());
        cargo = new Cargo(installation, trust);
    }

    Report ask(List<String> paths, BiFunction<Settings, List<String>, Report> question) {
        Report report = question.apply(ground.settings().in(this), paths);
        List<Finding> findings = new ArrayList<>();
        report.findings().forEach(finding -> findings.add(forUser(finding)));
        boolean describes = report.answer() instanceof Report.Verdict
                && !installation.parcels().isEmpty();
        List<Remark> remarks = new ArrayList<>(report.remarks());
        if (describes) {
            remarks.addAll(cargo.brokenPromises());
        }
        return new Report(
                report.inputs(),
                findings,
                remarks,
                report.assumptions(),
                report.summary(),
                describes ? new Report.Contents(cargo.needs()) : report.answer());
    }

    /** Installing a package among the system's files ends with {@code ldconfig}. */
    Machine prepare(Machine machine) {
        Parcel image = ground.image();
        if (image != null) {
            image.caveats().forEach(machine::assume);
        }
        for (Parcel parcel : installation.parcels()) {
            if (parcel.isSystemWide()) {
                return machine.withCacheRefreshed();
            }
        }
        return machine;
    }

    /** A root directory with just the files of the package that a path names; null if it names none. */
    @Nullable
    FileNode contentsOf(String path) {
        for (Parcel parcel : installation.parcels()) {
            if (parcel.path().equals(path)) {
                return installation.contentsOf(parcel);
            }
        }
        return null;
    }

    /** The inputs to simulate. Those for other platforms are judged here. */
    List<Input> admit(Session session, List<Input> inputs) {
        return cargo.admit(session, inputs, ground.image() != null);
    }

    /** The faults of a process, less those that concern libraries taken on trust. */
    List<Failure> sift(Outcome outcome, List<Failure> faults) {
        listener.accept(outcome);
        cargo.observe(outcome);
        return faults.isEmpty() ? faults : trust.sift(outcome, faults);
    }

    /** No command reaches a file in an archive, so a fix for one is advice to whoever builds it. */
    private Finding forUser(Finding finding) {
        Parcel owner = installation.ownerOf(installation.files().find(finding.object()));
        Parcel source = owner != null ? owner : ground.image();
        List<Fix> fixes = new ArrayList<>();
        if (owner != null && finding.code() == Code.LIBRARY_NOT_FOUND) {
            List<String> names = new ArrayList<>(cargo.unbundled(owner));
            names.retainAll(finding.subjects().stream().map(Subject::name).toList());
            if (!names.isEmpty()) {
                fixes.add(Fix.advice(
                        false,
                        true,
                        "bundle " + Words.list(names) + " with auditwheel repair, on a machine that has "
                                + Words.them(names.size())));
            }
        }
        for (Fix fix : finding.fixes()) {
            List<@Nullable String> words = new ArrayList<>(fix.argv());
            words.addAll(fix.env().values());
            boolean packed = words.stream().anyMatch(word -> word != null && isPacked(word));
            String summary =
                    fix.summary() + ", when the " + (ground.image() == null ? "package" : "image") + " is built"
                            + (ground.image() != null && fix.argv().indexOf("ldconfig") == 0 ? ": RUN ldconfig" : "");
            if (!packed) {
                fixes.add(fix.kind() == Fix.Kind.ENV && ground.image() != null ? forImage(fix) : fix);
            } else if (fix.kind() == Fix.Kind.COMMAND) {
                fixes.add(Fix.advice(fix.verified(), fix.lasting(), summary));
            }
        }
        List<String> details = new ArrayList<>(finding.details());
        if (source != null) {
            details.add(PathNames.name(finding.object()) + " comes from " + source.path() + ".");
        }
        return finding.withAdvice(details, fixes);
    }

    private static Fix forImage(Fix fix) {
        return new Fix(
                fix.kind(),
                fix.verified(),
                fix.lasting(),
                fix.summary() + ", with ENV in the Dockerfile, or in a shell",
                fix.argv(),
                fix.env(),
                fix.then());
    }

    private boolean isPacked(String word) {
        return word.startsWith(TreeStorage.PACKED)
                || installation.parcels().stream()
                        .anyMatch(parcel -> !parcel.isSystemWide() && word.contains(parcel.home()));
    }
}
