package dev.whylink.diagnosis.reach;

import dev.whylink.fs.FileNode;
import dev.whylink.fs.FileTree;
import java.io.IOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Tells by dpkg's checksums whether a file has been changed since it was installed. */
final class DpkgChecksums {
    private final FileTree files;
    private final Map<String, Boolean> known = new ConcurrentHashMap<>();

    DpkgChecksums(FileTree files) {
        this.files = files;
    }

    boolean lists(String owner, FileNode file) {
        return known.computeIfAbsent(file.path(), _ -> {
            FileNode records = files.find("/var/lib/dpkg/info");
            return records.names().stream()
                    .filter(name -> name.equals(owner + ".md5sums")
                            || (name.startsWith(owner + ":") && name.endsWith(".md5sums")))
                    .anyMatch(name -> hasChecksumOf(records.child(name).textOrEmpty(), file));
        });
    }

    private static boolean hasChecksumOf(String list, FileNode file) {
        try {
            return list.contains(
                    HexFormat.of().formatHex(MessageDigest.getInstance("MD5").digest(file.readAll())));
        } catch (IOException | NoSuchAlgorithmException e) {
            return false;
        }
    }
}
