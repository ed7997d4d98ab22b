package io.sluice.catalog.store;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.InstantSource;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The attributes of a file or folder at one moment.
 *
 * @param key what tells the file from others, under any name. Windows has none.
 * @param changed when its content or attributes last changed, which no program can set. Windows does not tell.
 */
record FileVersion(
        Kind kind,
        @Nullable Object key,
        long size,
        FileTime created,
        FileTime modified,
        @Nullable FileTime changed) {
    /** The tick of the coarsest clock that file systems use. */
    static final long TICK_MILLIS = 2000;

    private static final String ATTRIBUTES =
            "fileKey,size,creationTime,lastModifiedTime,isRegularFile,isDirectory,isSymbolicLink";

    enum Kind {
        FILE,
        FOLDER,
        LINK,
        OTHER
    }

    /** Looks at a path without following a link at its end. */
    static FileVersion of(Path path) throws IOException {
        boolean unix = path.getFileSystem().supportedFileAttributeViews().contains("unix");
        Map<String, Object> found =
                Files.readAttributes(path, unix ? "unix:ctime," + ATTRIBUTES : ATTRIBUTES, LinkOption.NOFOLLOW_LINKS);
        return new FileVersion(
                kind(found),
                found.get("fileKey"),
                (Long) requireNonNull(found.get("size")),
                (FileTime) requireNonNull(found.get("creationTime")),
                (FileTime) requireNonNull(found.get("lastModifiedTime")),
                (FileTime) found.get("ctime"));
    }

    /** Whether the clock has ticked since the last change, so that another write would get another time. */
    boolean isSettled(InstantSource clock) {
        long now = clock.millis();
        return (changed == null || now - changed.toMillis() > TICK_MILLIS)
                && Math.abs(now - modified.toMillis()) > TICK_MILLIS;
    }

    /** Whether a program that sets the size and the dates back would still leave a trace. */
    boolean showsEveryChange() {
        return key != null && changed != null;
    }

    /** Whether another version is of the same file, and not of one that has taken its name. */
    boolean isSameFile(FileVersion other) {
        return kind == other.kind && Objects.equals(key, other.key) && (key != null || created.equals(other.created));
    }

    private static Kind kind(Map<String, Object> attributes) {
        if (Boolean.TRUE.equals(attributes.get("isRegularFile"))) {
            return Kind.FILE;
        } else if (Boolean.TRUE.equals(attributes.get("isDirectory"))) {
            return Kind.FOLDER;
        }
        return Boolean.TRUE.equals(attributes.get("isSymbolicLink")) ? Kind.LINK : Kind.OTHER;
    }
}
