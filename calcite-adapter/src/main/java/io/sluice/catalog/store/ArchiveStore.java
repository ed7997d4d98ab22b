package io.sluice.catalog.store;

import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.exec.task.Cancellation;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/** The members of an archive as a tree of files, as they were when the store was made. */
final class ArchiveStore implements Store {
    /** Each folder in a member's name gets a path of its own, so memory grows with the square of the name's length. */
    private static final int LONGEST_NAME = 1024;

    private final Archive archive;
    private final Cancellation cancellation;
    private final Map<String, Set<String>> folders = new HashMap<>();
    private final Map<String, StoredFile> files = new HashMap<>();

    /** Only the members whose names start with {@code prefix} are in the store, under the rest of their names. */
    ArchiveStore(Archive archive, String prefix, Cancellation cancellation) {
        this.archive = archive;
        this.cancellation = cancellation;
        try {
            for (Archive.Member member : archive.members()) {
                cancellation.check();
                if (member.name().startsWith(prefix)) {
                    add(member, member.name().substring(prefix.length()));
                }
            }
        } catch (IOException | IllegalArgumentException e) {
            Throwable cause = e.getCause() == null ? e : e.getCause();
            throw new SluiceException(ErrorCode.IO, "Cannot read the archive " + archive.location() + ": " + cause, e);
        }
    }

    @Override
    public Listing list(String folder) {
        cancellation.check();
        return new Listing(folders.getOrDefault(folder, Set.of()));
    }

    @Override
    public @Nullable Entry entry(String path) {
        cancellation.check();
        return folders.containsKey(path) ? new Folder(false) : files.get(path);
    }

    private void add(Archive.Member member, String name) {
        if (name.length() > LONGEST_NAME) {
            throw new SluiceException(
                    ErrorCode.LIMIT_EXCEEDED,
                    archive.location() + " has an entry whose name is longer than the limit of " + LONGEST_NAME
                            + " characters.");
        }
        List<String> parts = Arrays.stream(name.replace('\\', '/').split("/"))
                .filter(part -> !part.isEmpty() && !part.equals("."))
                .toList();
        if (parts.isEmpty() || parts.contains("..")) {
            return;
        }
        String path = "";
        for (String part : parts) {
            folders.computeIfAbsent(path, _ -> new HashSet<>()).add(part);
            path = Store.child(path, part);
        }
        files.put(path, new ArchivedFile(path, archive, member));
    }

    /** A member's checksum serves as its version. Every reading that reaches the end checks it. */
    private static final class ArchivedFile extends StoredFile {
        private final Archive archive;
        private final Archive.Member member;

        // Guarded by this.
        private Archive.@Nullable Handle handle;
        private int users;

        ArchivedFile(String path, Archive archive, Archive.Member member) {
            super(path, member.size());
            this.archive = archive;
            this.member = member;
        }

        @Override
        long bytesOnDisk() {
            return member.compressedSize();
        }

        @Override
        public boolean isStream() {
            return true;
        }

        @Override
        public StoredFile checkedBy(Checksums unneeded) {
            return new ArchivedFile(path(), archive, member);
        }

        @Override
        public InputStream openStored() throws IOException {
            Archive.Handle open = acquire();
            try {
                InputStream bytes = open.open(member);
                if (bytes == null) {
                    throw outdated();
                }
                return new MemberStream(bytes, open);
            } catch (IOException | RuntimeException e) {
                release(open);
                throw e;
            }
        }

        @Override
        public String location() {
            return archive.location() + "!/" + member.name();
        }

        @Override
        public Object version() {
            return List.of(size(), member.crc());
        }

        @Override
        public Runnable hold() {
            try {
                Archive.Handle open = acquire();
                return () -> release(open);
            } catch (IOException _) {
                throw outdated();
            }
        }

        private synchronized Archive.Handle acquire() throws IOException {
            Archive.Handle open = handle != null ? handle : archive.open();
            handle = open;
            users++;
            return open;
        }

        private synchronized void release(Archive.Handle open) {
            if (--users == 0) {
                handle = null;
                try {
                    open.close();
                } catch (IOException e) {
                    throw new SluiceException(ErrorCode.IO, "Cannot close " + archive.location() + ": " + e, e);
                }
            }
        }

        private final class MemberStream extends CheckedInputStream {
            private final Archive.Handle open;
            private boolean closed;

            MemberStream(InputStream bytes, Archive.Handle open) {
                super(bytes, new CRC32());
                this.open = open;
            }

            @Override
            public int read(byte[] into, int offset, int length) throws IOException {
                int read = super.read(into, offset, length);
                if (read < 0 && getChecksum().getValue() != member.crc()) {
                    throw new ZipException("The entry does not match its checksum in " + archive.location());
                }
                return read;
            }

            @Override
            public void close() throws IOException {
                if (!closed) {
                    closed = true;
                    try {
                        super.close();
                    } finally {
                        release(open);
                    }
                }
            }
        }
    }
}
