package io.sluice.catalog;

import com.google.common.collect.Iterators;
import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.net.URI;
import java.nio.channels.FileChannel;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.AccessMode;
import java.nio.file.CopyOption;
import java.nio.file.DirectoryStream;
import java.nio.file.FileStore;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.nio.file.WatchService;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.FileAttributeView;
import java.nio.file.attribute.UserPrincipalLookupService;
import java.nio.file.spi.FileSystemProvider;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;

/** A read-only view of the real file system, in which a test can deny access and imitate what Java reports on Windows. */
final class SimulatedFileSystem extends FileSystem {
    /** The names of the folders that cannot be listed. */
    final Set<String> unlistable = new HashSet<>();

    /** The names of the files and folders whose attributes and bytes cannot be read. */
    final Set<String> denied = new HashSet<>();

    /** The names of the files and folders that are reparse points, but no links. */
    final Set<String> reparsePoints = new HashSet<>();

    /** Every channel that was opened. */
    final List<FileChannel> channels = new CopyOnWriteArrayList<>();

    /** Runs whenever a name is listed or its attributes are read. */
    Runnable onAccess = () -> {};

    private final boolean windows;
    private final Provider provider = new Provider();

    SimulatedFileSystem(boolean windows) {
        this.windows = windows;
    }

    Path view(Path real) {
        return (Path)
                Proxy.newProxyInstance(getClass().getClassLoader(), new Class<?>[] {Path.class}, new View(real, this));
    }

    private static Path real(Path view) {
        return ((View) Proxy.getInvocationHandler(view)).real;
    }

    private static Path allowed(Path view, Set<String> refused) throws AccessDeniedException {
        if (refused.contains(String.valueOf(view.getFileName()))) {
            throw new AccessDeniedException(view.toString());
        }
        return real(view);
    }

    private record View(Path real, SimulatedFileSystem system) implements InvocationHandler {
        @Override
        public Object invoke(Object proxy, Method method, Object[] given) throws Throwable {
            if (method.getName().equals("getFileSystem")) {
                return system;
            } else if (method.getName().equals("toFile")) {
                throw new AssertionError("What java.io opens is locked on Windows.");
            }
            Object[] arguments = Arrays.stream(given == null ? new Object[0] : given)
                    .map(argument -> argument instanceof Path path ? SimulatedFileSystem.real(path) : argument)
                    .toArray();
            try {
                Object result = method.invoke(real, arguments);
                return result instanceof Path path ? system.view(path) : result;
            } catch (InvocationTargetException e) {
                throw e.getCause();
            }
        }
    }

    private final class Provider extends FileSystemProvider {
        @Override
        @SuppressWarnings("StreamResourceLeak") // The stream that is returned closes it.
        public DirectoryStream<Path> newDirectoryStream(Path folder, DirectoryStream.Filter<? super Path> filter)
                throws IOException {
            allowed(folder, denied);
            DirectoryStream<Path> children = Files.newDirectoryStream(allowed(folder, unlistable), filter);
            return new DirectoryStream<>() {
                @Override
                public Iterator<Path> iterator() {
                    return Iterators.transform(children.iterator(), child -> {
                        onAccess.run();
                        return view(child);
                    });
                }

                @Override
                public void close() throws IOException {
                    children.close();
                }
            };
        }

        @Override
        @SuppressWarnings("MixedMutabilityReturnType")
        public Map<String, Object> readAttributes(Path path, String names, LinkOption... options) throws IOException {
            onAccess.run();
            Path real = allowed(path, denied);
            boolean reparsePoint = reparsePoints.contains(String.valueOf(path.getFileName()));
            if (names.equals("dos:attributes")) {
                return Map.of("attributes", (reparsePoint ? 0x400 : 0) | (Files.isDirectory(real) ? 0x10 : 0));
            }
            Map<String, Object> attributes = new HashMap<>(Files.readAttributes(real, names, options));
            if (reparsePoint) {
                attributes.putAll(Map.of("isRegularFile", false, "isDirectory", false, "isOther", true));
            }
            if (windows) {
                attributes.put("fileKey", null);
            }
            return attributes;
        }

        @Override
        public <A extends BasicFileAttributes> A readAttributes(Path path, Class<A> type, LinkOption... options)
                throws IOException {
            return Files.readAttributes(allowed(path, denied), type, options);
        }

        @Override
        public FileChannel newFileChannel(Path path, Set<? extends OpenOption> options, FileAttribute<?>... attributes)
                throws IOException {
            FileChannel channel = FileChannel.open(allowed(path, denied), options, attributes);
            channels.add(channel);
            return channel;
        }

        @Override
        public SeekableByteChannel newByteChannel(
                Path path, Set<? extends OpenOption> options, FileAttribute<?>... attributes) throws IOException {
            return newFileChannel(path, options, attributes);
        }

        @Override
        public String getScheme() {
            throw new UnsupportedOperationException();
        }

        @Override
        public FileSystem newFileSystem(URI uri, Map<String, ?> environment) {
            throw new UnsupportedOperationException();
        }

        @Override
        public FileSystem getFileSystem(URI uri) {
            throw new UnsupportedOperationException();
        }

        @Override
        public Path getPath(URI uri) {
            throw new UnsupportedOperationException();
        }

        @Override
        public void createDirectory(Path folder, FileAttribute<?>... attributes) {
            throw new UnsupportedOperationException();
        }

        @Override
        public void delete(Path path) {
            throw new UnsupportedOperationException();
        }

        @Override
        public void copy(Path source, Path target, CopyOption... options) {
            throw new UnsupportedOperationException();
        }

        @Override
        public void move(Path source, Path target, CopyOption... options) {
            throw new UnsupportedOperationException();
        }

        @Override
        public boolean isSameFile(Path one, Path other) {
            throw new UnsupportedOperationException();
        }

        @Override
        public boolean isHidden(Path path) {
            throw new UnsupportedOperationException();
        }

        @Override
        public FileStore getFileStore(Path path) {
            throw new UnsupportedOperationException();
        }

        @Override
        public void checkAccess(Path path, AccessMode... modes) {
            throw new UnsupportedOperationException();
        }

        @Override
        public <V extends FileAttributeView> V getFileAttributeView(Path path, Class<V> type, LinkOption... options) {
            throw new UnsupportedOperationException();
        }

        @Override
        public void setAttribute(Path path, String name, Object value, LinkOption... options) {
            throw new UnsupportedOperationException();
        }
    }

    @Override
    public FileSystemProvider provider() {
        return provider;
    }

    @Override
    public Set<String> supportedFileAttributeViews() {
        return windows ? Set.of("basic", "dos") : FileSystems.getDefault().supportedFileAttributeViews();
    }

    @Override
    public Path getPath(String first, String... more) {
        return view(Path.of(first, more));
    }

    @Override
    public void close() {
        throw new UnsupportedOperationException();
    }

    @Override
    public boolean isOpen() {
        throw new UnsupportedOperationException();
    }

    @Override
    public boolean isReadOnly() {
        throw new UnsupportedOperationException();
    }

    @Override
    public String getSeparator() {
        throw new UnsupportedOperationException();
    }

    @Override
    public Iterable<Path> getRootDirectories() {
        throw new UnsupportedOperationException();
    }

    @Override
    public Iterable<FileStore> getFileStores() {
        throw new UnsupportedOperationException();
    }

    @Override
    public PathMatcher getPathMatcher(String pattern) {
        throw new UnsupportedOperationException();
    }

    @Override
    public UserPrincipalLookupService getUserPrincipalLookupService() {
        throw new UnsupportedOperationException();
    }

    @Override
    public WatchService newWatchService() {
        throw new UnsupportedOperationException();
    }
}
