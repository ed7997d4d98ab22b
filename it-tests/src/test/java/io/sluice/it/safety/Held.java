package io.sluice.it.safety;

import io.sluice.engine.DefaultRuntime;
import io.sluice.exec.Execution;
import io.sluice.exec.task.Cancellation;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** What Sluice holds of the host's resources at present. */
final class Held {
    private Held() {}

    /** The open files beneath a folder, deleted ones included. None on a system that does not show them. */
    static List<String> files(Path folder) throws IOException {
        List<String> open = new ArrayList<>();
        File[] descriptors = new File("/proc/self/fd").listFiles();
        for (File descriptor : descriptors == null ? new File[0] : descriptors) {
            try {
                open.add(Files.readSymbolicLink(descriptor.toPath()).toString());
            } catch (IOException closedMeanwhile) {
                // Such as that of the listing itself.
            }
        }
        String prefix = folder.toRealPath().toString();
        open.removeIf(file -> !file.startsWith(prefix));
        return open;
    }

    /** The bytes that all queries have reserved. */
    static long memory() {
        try (Execution probe = DefaultRuntime.get().newExecution(1, 0, new Cancellation())) {
            return probe.memory().limit() - probe.memory().unused();
        }
    }

    /** The cache gives way to a query that wants all the memory. */
    static void emptyCache() {
        try (Execution probe = DefaultRuntime.get().newExecution(1, 0, new Cancellation())) {
            probe.memory().newReservation().resize(probe.memory().limit(), "a probe");
        }
    }

    static long workers() {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().startsWith("sluice-worker"))
                .count();
    }
}
