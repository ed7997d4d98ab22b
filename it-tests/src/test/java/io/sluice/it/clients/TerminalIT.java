package io.sluice.it.clients;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.sluice.it.guest.Programs;
import java.io.File;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Types at {@code bin/sluice} in a tmux server of its own, and reads the screen. */
@Timeout(120)
class TerminalIT {
    private static final String ENDLESS =
            "SELECT count(*) FROM orders a, orders b, orders c, orders d, orders e, orders f, orders g"
                    + " WHERE a.amount + b.amount + c.amount + d.amount + e.amount + f.amount + g.amount > 0;";

    @TempDir
    Path home;

    @BeforeAll
    static void requireTmux() {
        assumeTrue(
                Stream.of(System.getenv("PATH").split(File.pathSeparator))
                        .anyMatch(folder -> new File(folder, "tmux").canExecute()),
                "tmux is not installed");
    }

    @AfterEach
    void closeTerminal() throws Exception {
        tmux("kill-server");
    }

    @Test
    void theShellCompletesRemembersAndCancels() throws Exception {
        tmux(
                "new-session",
                "-d",
                "-x",
                "200",
                "-y",
                "80",
                "-e",
                "JAVA_HOME=" + Programs.JDK,
                "-e",
                "JAVA_OPTS=-Duser.home=" + home,
                "bin/sluice examples; echo exit code $?; cat");
        await("sluice>");
        type("SELECT max(cust\t");
        await("max(customer");
        type(")\r");
        await("...>");
        type("FROM ord\t;\r");
        await("Łucja Wójcik\n(1 row)\nsluice>");

        type(".format json\r");
        await("json\nsluice>");
        tmux("send-keys", "Up", "Up", "Enter");
        await(": \"Łucja Wójcik\"}\n]\nsluice>");

        type(ENDLESS + "\r");
        await("rows read. Ctrl-C cancels.");
        tmux("send-keys", "C-c");
        assertThat(await("Error: The query was cancelled.\nsluice>")).doesNotContain("rows read", "WARNING");

        tmux("send-keys", "C-d");
        await("exit code 0");
        assertThat(home.resolve(".sluice_history")).content().contains("max(customer");
    }

    private void type(String keys) throws Exception {
        tmux("send-keys", "-l", keys);
    }

    private String await(String text) throws Exception {
        String screen = "";
        for (int attempt = 0; attempt < 600 && !screen.contains(text); attempt++) {
            Thread.sleep(50);
            screen = tmux("capture-pane", "-p");
        }
        assertThat(screen).contains(text);
        return screen;
    }

    private String tmux(String... command) throws Exception {
        return Programs.run(Stream.concat(
                        Stream.of("tmux", "-u", "-f", "/dev/null", "-S", home.resolve("socket")), Stream.of(command))
                .toArray());
    }
}
