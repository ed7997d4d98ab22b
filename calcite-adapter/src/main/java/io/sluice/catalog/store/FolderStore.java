package io.sluice.catalog.store;

import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.scan.ByteSource;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A folder of the file system. */
final class FolderStore implements Store {
    /** Smaller folders are listed for every statement, which is right even where their times are not kept. */
    private static final int LARGE_FOLDER = 1000;

    private final Path root;
    private final @Nullable String namedFile;
    private final Map<String, KeptListing> largeFolders;

    /** The listing of a large folder, which holds until the folder changes. */
    record KeptListing(FileVersion version, Listing listing) {}

    /**
     * Takes the real path of the root.
     *
     * @param namedFile a file that the URL itself names, and which may therefore be a link to anywhere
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
            Path real = root.resolve(folder).toRealPath();
            FileVersion version = FileVersion.of(real);
            KeptListing kept = largeFolders.get(folder);
            if (kept != null && kept.version.equals(version)) {
                return kept.listing;
            }
            boolean settled = version.isSettled();
            Listing listing = new Listing(real.startsWith(root) ? names(real) : List.of());
            if (settled && listing.names().size() >= LARGE_FOLDER) {
                largeFolders.put(folder, new KeptListing(version, listing));
            } else {
                largeFolders.remove(folder);
            }
            return listing;
        } catch (IOException | DirectoryIteratorException e) {
            throw new SluiceException(ErrorCode.IO, "Cannot list " + root.resolve(folder) + ": " + e, e);
        }
    }

    @Override
    public @Nullable Entry entry(String path) {
        Path place;
        FileVersion version;
        try {
            place = root.resolve(path);
            version = FileVersion.of(place);
        } catch (NoSuchFileException | InvalidPathException e) {
            return null;
        } catch (IOException e) {
            throw new SluiceException(ErrorCode.IO, "Cannot read " + path + ": " + e, e);
        }
        // Windows reports a junction as a folder, so every folder is traced as a link is.
        return version.kind() == FileVersion.Kind.FILE ? new DiskFile(path, place, version) : trace(path, place);
    }

    private @Nullable Entry trace(String path, Path place) {
        try {
            Path real = place.toRealPath();
            if (!real.startsWith(root) && !path.equals(namedFile)) {
                return null;
            }
            FileVersion version = FileVersion.of(real);
            return switch (version.kind()) {
                case FILE -> new DiskFile(path, real, version);
                case FOLDER ->
                    new Folder(!real.equals(
                            root.resolve(Store.parent(path)).toRealPath().resolve(Store.lastPart(path))));
                default -> null;
            };
        } catch (IOException e) {
            // A link to nothing, or to itself.
            return null;
        }
    }

    private static List<String> names(Path folder) throws IOException {
        List<String> names = new ArrayList<>();
        try (DirectoryStream<Path> children = Files.newDirectoryStream(folder)) {
            children.forEach(child -> names.add(child.getFileName().toString()));
        }
        return names;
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
            return isStream() ? super.open() : ByteSource.of(place);
        }

        @Override
        public InputStream openStored() throws IOException {
            return Files.newInputStream(place);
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
    }
}
