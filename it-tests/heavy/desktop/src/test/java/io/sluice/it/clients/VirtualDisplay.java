package io.sluice.it.clients;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** A virtual X display, and the programs that run on it. Their output and screenshots go to {@code target}. */
final class VirtualDisplay implements AutoCloseable {
    private final List<Process> processes = new ArrayList<>();
    private final String display;

    VirtualDisplay() throws IOException {
        Process server = new ProcessBuilder(
                        "Xvfb", "-displayfd", "1", "-screen", "0", "1100x640x24", "-nolisten", "tcp", "-noreset")
                .start();
        processes.add(server);
        display = ":" + server.inputReader().readLine();
    }

    Process start(String... command) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(new File("target/screen.log")));
        builder.environment().put("DISPLAY", display);
        Process process = builder.start();
        processes.add(0, process);
        return process;
    }

    void run(String... command) throws IOException, InterruptedException {
        assertThat(start(command).waitFor())
                .as("the exit code of %s; see target/screen.log", command[0])
                .isZero();
    }

    String clipboard() throws IOException {
        Process reader = new ProcessBuilder("xclip", "-display", display, "-out", "-selection", "clipboard").start();
        return new String(reader.getInputStream().readAllBytes(), UTF_8);
    }

    void capture(String name) throws IOException, InterruptedException {
        // Nothing tells when a window has been painted.
        Thread.sleep(2000);
        run("import", "-window", "root", "-colors", "128", "target/" + name + ".png");
    }

    @Override
    public void close() {
        for (Process process : processes) {
            process.descendants().forEach(ProcessHandle::destroy);
            process.destroy();
        }
    }
}
