package io.sluice.catalog.store;

import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.scan.ByteSource;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A folder of the file system. */
final class FolderStore implements Store {
    /** Smaller folders are listed for every statement, which is right even where their times are not kept. */
    private static final int LARGE_FOLDER = 1000;

    private static final char UNDECODED = '\uFFFD';

    private final Path root;
    private final @Nullable String namedFile;
    private final Map<String, KeptListing> largeFolders;

    /** By path, the listed names that the JVM's locale cannot spell, and that no string therefore leads to. */
    private final Map<String, Path> unspelled = new ConcurrentHashMap<>();

    /** The listing of a large folder, which holds until the folder changes. */
    record KeptListing(FileVersion version, Listing listing, Map<String, Path> unspelled) {}

    /**
     * Takes the real path of the root.
     *
     * @param namedFile a file that the URL itself names, and which may therefore be a link to anywhere that a URL may point
     */
    FolderStore(Path root, @Nullable String namedFile, Map<String, KeptListing> largeFolders) {
        this.root = root;
        this.namedFile = namedFile;
        this.largeFolders = largeFolders;
    }

    @Override
    public Listing list(String folder) {
        if (namedFile != null) {
            return new Listing(List.of(namedFile));
        }
        try {
            Path real = resolve(folder).toRealPath();
            FileVersion version = FileVersion.of(real);
            KeptListing kept = largeFolders.get(folder);
            if (kept != null && kept.version.equals(version)) {
                unspelled.putAll(kept.unspelled);
                return kept.listing;
            }
            boolean settled = version.isSettled();
            Map<String, Path> own = new HashMap<>();
            Listing listing = new Listing(real.startsWith(root) ? names(folder, real, own) : List.of());
            unspelled.putAll(own);
            if (settled && listing.names().size() >= LARGE_FOLDER) {
                largeFolders.put(folder, new KeptListing(version, listing, own));
            } else {
                largeFolders.remove(folder);
            }
            return listing;
        } catch (IOException | DirectoryIteratorException e) {
            throw new SluiceException(ErrorCode.IO, "Cannot list " + resolve(folder) + ": " + e, e);
        }
    }

    @Override
    public @Nullable Entry entry(String path) {
        Path place;
        FileVersion version;
        try {
            place = resolve(path);
            version = FileVersion.of(place);
        } catch (NoSuchFileException | InvalidPathException e) {
            return null;
        } catch (IOException e) {
            throw new SluiceException(ErrorCode.IO, "Cannot read " + path + ": " + e, e);
        }
        if (version.kind() == FileVersion.Kind.FILE) {
            return new DiskFile(path, place, version);
        }
        // Windows reports a junction as a folder, so there every folder is traced as a link is.
        return version.kind() == FileVersion.Kind.FOLDER
                        && place.getFileSystem().getSeparator().equals("/")
                ? new Folder(false)
                : trace(path, place);
    }

    private @Nullable Entry trace(String path, Path place) {
        try {
            Path real = path.equals(namedFile) ? Roots.trace(place) : place.toRealPath();
            if (!real.startsWith(root) && !path.equals(namedFile)) {
                return null;
            }
            FileVersion version = FileVersion.of(real);
            return switch (version.kind()) {
                case FILE -> new DiskFile(path, real, version);
                case FOLDER ->
                    new Folder(!real.equals(
                            resolve(Store.parent(path)).toRealPath().resolve(place.getFileName())));
                default -> null;
            };
        } catch (IOException e) {
            // A link to nothing, or to itself.
            return null;
        }
    }

    private Path resolve(String path) {
        if (unspelled.isEmpty() || path.isEmpty()) {
            return root.resolve(path);
        }
        Path listed = unspelled.get(path);
        return resolve(Store.parent(path))
                .resolve(listed != null ? listed : root.getFileSystem().getPath(Store.lastPart(path)));
    }

    private static List<String> names(String folder, Path place, Map<String, Path> unspelled) throws IOException {
        List<String> names = new ArrayList<>();
        try (DirectoryStream<Path> children = Files.newDirectoryStream(place)) {
            for (Path child : children) {
                String name = child.getFileName().toString();
                if (name.indexOf(UNDECODED) >= 0) {
                    name = nameInUri(child.toUri());
                    unspelled.put(Store.child(folder, name), child.getFileName());
                }
                names.add(name);
            }
        }
        return names;
    }

    /** A URI has the name's own bytes. They are read as UTF-8, or else stay escaped, so that no two names are alike. */
    private static String nameInUri(URI uri) {
        String name = new File(uri.getPath()).getName();
        return name.indexOf(UNDECODED) < 0 ? name : new File(uri.getRawPath()).getName();
    }

    private static final class DiskFile extends StoredFile {
        private final Path place;
        private final FileVersion version;

        DiskFile(String path, Path place, FileVersion version) {
            super(path, version.size());
            this.place = place;
            this.version = version;
        }

        @Override
        public ByteSource open() throws IOException {
            return isStream() ? super.open() : ifUnchanged(ByteSource.of(place));
        }

        @Override
        public InputStream openStored() throws IOException {
            return ifUnchanged(Files.newInputStream(place));
        }

        @Override
        public String location() {
            return place.toString();
        }

        @Override
        public Object version() {
            return version;
        }

        @Override
        public boolean isSettled() {
            return version.isSettled();
        }

        @Override
        public void checkUnchanged() {
            try {
                if (FileVersion.of(place).equals(version)) {
                    return;
                }
            } catch (IOException e) {
                throw changed();
            }
            throw changed();
        }

        /** What was opened may be another file than what was looked at, even a link that leads out. */
        private <T extends Closeable> T ifUnchanged(T opened) throws IOException {
            try {
                checkUnchanged();
                return opened;
            } catch (SluiceException e) {
                opened.close();
                throw e;
            }
        }
    }
}
