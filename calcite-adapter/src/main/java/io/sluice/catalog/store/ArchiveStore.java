package io.sluice.catalog.store;

import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** The entries of a zip archive or a jar, as they were when this was made. The archive is open only while it is read. */
final class ArchiveStore implements Store {
    /** The characters of an entry's name, each of whose folders has a path of its own. */
    private static final int LONGEST_NAME = 1024;

    private final Map<String, Set<String>> folders = new HashMap<>();
    private final Map<String, StoredFile> files = new HashMap<>();

    /** How to get at an archive. */
    interface Archive {
        ZipFile open() throws IOException;
    }

    /** Takes the entries whose names start with {@code prefix}. */
    ArchiveStore(String name, Archive archive, String prefix) {
        try (ZipFile zip = archive.open()) {
            refuseOverlap(name, zip);
            zip.stream()
                    .filter(entry -> !entry.isDirectory() && entry.getName().startsWith(prefix))
                    .forEach(entry -> add(name, archive, entry, entry.getName().substring(prefix.length())));
        } catch (IOException | IllegalArgumentException e) {
            throw new SluiceException(ErrorCode.IO, "Cannot read the archive " + name + ": " + e, e);
        }
    }

    @Override
    public Listing list(String folder) {
        return new Listing(folders.getOrDefault(folder, Set.of()));
    }

    @Override
    public @Nullable Entry entry(String path) {
        return folders.containsKey(path) ? new Folder(false) : files.get(path);
    }

    /** Entries that share their bytes expand without bound, however modest each is. A jar in a jar has no length. */
    private static void refuseOverlap(String name, ZipFile zip) {
        long unclaimed = new File(zip.getName()).length();
        for (Iterator<? extends ZipEntry> entries = zip.entries().asIterator(); unclaimed > 0 && entries.hasNext(); ) {
            long claimed = entries.next().getCompressedSize();
            if (claimed >= unclaimed) {
                throw new SluiceException(
                        ErrorCode.MALFORMED_FILE, "The entries of " + name + " claim more bytes than it has.");
            }
            unclaimed -= claimed;
        }
    }

    private void add(String name, Archive archive, ZipEntry entry, String entryPath) {
        if (entryPath.length() > LONGEST_NAME) {
            throw new SluiceException(
                    ErrorCode.LIMIT_EXCEEDED,
                    name + " has an entry whose name is longer than the limit of " + LONGEST_NAME + " characters.");
        }
        List<String> parts = Arrays.stream(entryPath.split("[/\\\\]"))
                .filter(part -> !part.isEmpty() && !part.equals("."))
                .toList();
        if (parts.isEmpty() || parts.contains("..")) {
            return;
        }
        String path = "";
        for (String part : parts) {
            folders.computeIfAbsent(path, folder -> new HashSet<>()).add(part);
            path = Store.child(path, part);
        }
        files.put(path, new ArchivedFile(path, name, archive, entry));
    }

    /** Its checksum is its version, and is checked by every reading that reaches its end. */
    private static final class ArchivedFile extends StoredFile {
        private final String archiveName;
        private final Archive archive;
        private final String entryName;
        private final long crc;
        private final long compressedSize;

        ArchivedFile(String path, String archiveName, Archive archive, ZipEntry entry) {
            super(path, entry.getSize());
            this.archiveName = archiveName;
            this.archive = archive;
            entryName = entry.getName();
            crc = entry.getCrc();
            compressedSize = entry.getCompressedSize();
        }

        @Override
        long bytesOnDisk() {
            return compressedSize;
        }

        @Override
        public boolean isStream() {
            return true;
        }

        @Override
        public InputStream openStored() throws IOException {
            ZipFile zip = archive.open();
            try {
                ZipEntry entry = zip.getEntry(entryName);
                // Spring Boot's jars give no checksum here. The end of the stream checks it all the same.
                if (entry == null || (entry.getCrc() != -1 && entry.getCrc() != crc)) {
                    throw changed();
                }
                return new EntryStream(zip, zip.getInputStream(entry));
            } catch (IOException | RuntimeException e) {
                zip.close();
                throw e;
            }
        }

        @Override
        public String location() {
            return archiveName + "!/" + entryName;
        }

        @Override
        public Object version() {
            return List.of(size(), crc);
        }

        @Override
        public boolean isSettled() {
            return true;
        }

        @Override
        public void checkUnchanged() {}

        /** The JDK reads an archive's directory once for all who have it open. */
        @Override
        public Runnable hold() {
            try {
                ZipFile zip = archive.open();
                return () -> {
                    try {
                        zip.close();
                    } catch (IOException e) {
                        throw new SluiceException(ErrorCode.IO, "Cannot close " + archiveName + ": " + e, e);
                    }
                };
            } catch (IOException e) {
                throw changed();
            }
        }

        private final class EntryStream extends CheckedInputStream {
            private final ZipFile zip;

            EntryStream(ZipFile zip, InputStream entry) {
                super(entry, new CRC32());
                this.zip = zip;
            }

            @Override
            public int read(byte[] into, int offset, int length) throws IOException {
                int read = super.read(into, offset, length);
                if (read < 0 && getChecksum().getValue() != crc) {
                    throw new ZipException("The entry does not match its checksum in " + archiveName);
                }
                return read;
            }

            @Override
            public void close() throws IOException {
                zip.close();
            }
        }
    }
}
