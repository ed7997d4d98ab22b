package io.sluice.catalog;

import static io.sluice.catalog.Scans.open;
import static io.sluice.catalog.Scans.select;
import static io.sluice.catalog.Scans.write;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sluice.catalog.store.Location;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.exec.streaming.Limit;
import io.sluice.exec.task.Cancellation;
import io.sluice.settings.Settings;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Finding files where some cannot be read, where there are many, and on Windows. */
class StoresTest {
    private static final String ONE = "n\n1\n";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void whatCannotBeReadFailsOnlyTheStatementsThatNeedIt(boolean windows) throws IOException {
        for (String name : List.of(
                "a.csv",
                "denied.csv",
                "lost+found/b.csv",
                "mount/c.csv",
                "old/d.csv",
                "tree/k=1/e.csv",
                "tree/k=2/e.csv")) {
            write(folder, name, ONE);
        }
        SimulatedFileSystem system = new SimulatedFileSystem(windows);
        system.unlistable.add("lost+found");
        system.denied.addAll(List.of("denied.csv", "mount", "k=1"));
        Location location = Location.at(system.view(folder), InstantSource.system());
        Snapshot snapshot = snapshot(location, new Cancellation());

        assertThat(snapshot.schemas()).containsExactly("old", "public", "sluice");
        assertThat(snapshot.tables("public")).containsExactly("a", "denied", "tree");
        assertThat(rows(location, "old/d")).containsExactly("1");
        assertFails(ErrorCode.IO, "lost+found", () -> snapshot.table("lost+found", "b"));
        assertFails(ErrorCode.IO, "mount", () -> rows(location, "mount/c"));
        assertFails(ErrorCode.IO, "denied.csv", () -> rows(location, "denied"));
        // An answer without the rows that cannot be read would be wrong.
        assertFails(ErrorCode.IO, "k=1", () -> rows(location, "tree"));
        assertFails(ErrorCode.IO, "lost+found", () -> rows(location, "{old,lost+found}/d.csv"));
    }

    @Test
    void aSearchStopsAtTheNextFileOnceItIsCancelled() throws IOException {
        // No folder but the first has enough children to be searched on several threads.
        IntStream.range(0, 100).forEach(n -> write(folder, "t" + n + ".csv", ONE));
        IntStream.range(0, 100).forEach(n -> write(folder, "tree/a=" + n / 10 + "/b=" + n % 10 + "/t.csv", ONE));
        SimulatedFileSystem system = new SimulatedFileSystem(false);
        List<Consumer<Snapshot>> searches = List.of(
                Snapshot::schemas,
                snapshot -> snapshot.tables("public"),
                snapshot -> snapshot.table("public", "tree"),
                snapshot -> snapshot.table("public", "tree/**/*.csv"));
        for (Consumer<Snapshot> search : searches) {
            for (int cancelAt : new int[] {50, 110}) {
                Location location = Location.at(system.view(folder), InstantSource.system());
                Cancellation cancellation = new Cancellation();
                AtomicInteger accesses = new AtomicInteger();
                system.onAccess = () -> {
                    if (accesses.incrementAndGet() == cancelAt) {
                        cancellation.cancel();
                    }
                };
                assertFails(ErrorCode.CANCELLED, "cancelled", () -> search.accept(snapshot(location, cancellation)));
                assertThat(accesses).hasValueBetween(cancelAt, cancelAt + 1);
            }
            Snapshot late = open(folder, "").snapshot(new Cancellation(Duration.ofNanos(1)));
            assertFails(ErrorCode.TIMED_OUT, "timeout", () -> search.accept(late));
        }
    }

    @Test
    void reparsePointsOfWindowsAreFilesAndFolders() throws IOException {
        Path cloud = folder.resolve("cloud");
        Path file = write(cloud, "a.csv", ONE);
        write(cloud, "old/b.csv", "n\n2\n");
        Path zip = ArchivesTest.zip(cloud.resolve("c.zip"), "c.csv", "n\n3\n");
        SimulatedFileSystem windows = new SimulatedFileSystem(true);
        windows.reparsePoints.addAll(List.of("cloud", "a.csv", "old", "b.csv", "c.zip"));

        Location location = Location.at(windows.view(cloud), InstantSource.system());
        assertThat(snapshot(location, new Cancellation()).schemas()).contains("old");
        assertThat(rows(location, "**/*.csv")).containsExactly("1", "2");
        assertThat(rows(Location.at(windows.view(file), InstantSource.system()), "a"))
                .containsExactly("1");
        assertThat(rows(Location.at(windows.view(zip), InstantSource.system()), "c"))
                .containsExactly("3");
    }

    /** On Windows, a file that is open as a channel can be replaced, and one that {@code java.io} opened cannot. */
    @Test
    void aZipIsOpenedOnlyAsAChannelAndNotKeptOpen() throws IOException {
        Path zip = ArchivesTest.zip(folder.resolve("data.zip"), "a.csv", ONE, "b.csv", ONE);
        SimulatedFileSystem windows = new SimulatedFileSystem(true);
        Location location = Location.at(windows.view(zip), InstantSource.system());
        assertThat(rows(location, "*")).containsExactly("1", "1");
        assertThat(windows.channels).isNotEmpty().noneMatch(FileChannel::isOpen);

        Files.move(ArchivesTest.zip(folder.resolve("new.zip"), "a.csv", "n\n2\n", "b.csv", ONE), zip, ATOMIC_MOVE);
        assertThat(rows(location, "*")).containsExactly("2", "1");
    }

    @Test
    void aFileUriNamesAPath() {
        Path data = write(folder, "my café+100%/a.csv", ONE).getParent();
        String path = data.toUri().getRawPath();
        for (Object uri : List.of(
                data.toUri(),
                data.toFile().toURI(),
                "file:" + data,
                "FILE://localhost" + path,
                "file:" + path + "a.csv",
                "file://" + path + "*.csv")) {
            assertThat(select(open(uri, ""), "a", "n").rows()).as("%s", uri).containsExactly("1");
        }
    }

    private static Snapshot snapshot(Location location, Cancellation cancellation) {
        return new Snapshot(location, Settings.DEFAULT, 1, Runtimes.SHARED, cancellation);
    }

    private static List<String> rows(Location location, String table) {
        return Scans.run(
                        () -> snapshot(location, new Cancellation()),
                        snapshot -> Scans.scan(Scans.table(snapshot, table), Limit.ALL, "n"))
                .rows();
    }

    private static void assertFails(ErrorCode code, String words, ThrowingCallable action) {
        assertThatThrownBy(action)
                .hasMessageContaining(words)
                .isInstanceOfSatisfying(
                        SluiceException.class,
                        failure -> assertThat(failure.code()).isEqualTo(code));
    }
}
