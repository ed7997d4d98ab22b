package io.sluice.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Suppliers;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.util.function.Supplier;
import org.jline.terminal.impl.exec.ExecTerminalProvider;
import org.jline.terminal.spi.SystemStream;
import org.jline.utils.OSUtils;
import org.jspecify.annotations.Nullable;

/**
 * The three standard streams, and which of them are terminals. Finding that out is slow, so it is put off until it
 * matters.
 *
 * @param isInteractive whether input and output are both a terminal
 * @param outIsFile whether output is known to go to a file
 */
record Console(
        InputStream in,
        OutputStream out,
        PrintWriter err,
        Charset charset,
        boolean isInteractive,
        boolean outIsFile,
        Supplier<Boolean> outIsTerminal,
        Supplier<Boolean> errIsTerminal) {
    private static final int BUFFER_BYTES = 1 << 16;

    /** Set by {@code bin/sluice}, which finds out at no cost, and may put a filter between Java and the terminal. */
    private static final String TERMINALS = "sluice.terminals";

    @SuppressWarnings("SystemConsoleNull")
    static Console system() {
        java.io.Console terminal = System.console();
        boolean interactive = terminal != null && terminal.isTerminal();
        Charset charset = terminal != null && interactive ? terminal.charset() : UTF_8;
        // Not System.out, which would hide a closed pipe or a full disk.
        OutputStream out = new FileOutputStream(FileDescriptor.out);
        return new Console(
                System.in,
                new BufferedOutputStream(out, BUFFER_BYTES),
                new PrintWriter(System.err, true, charset),
                charset,
                interactive,
                new File("/dev/stdout").isFile(),
                Suppliers.memoize(() -> interactive || isTerminal(SystemStream.Output)),
                Suppliers.memoize(() -> isTerminal(SystemStream.Error)));
    }

    /** Prints an error or a warning. Messages quote files and SQL, so they are escaped like data. */
    void report(String label, @Nullable String message) {
        (label + ": " + message).lines().map(Text::visible).forEach(err::println);
        err.flush();
    }

    private static boolean isTerminal(SystemStream stream) {
        String known = System.getProperty(TERMINALS);
        if (known != null) {
            return known.contains(stream.name());
        }
        return OSUtils.IS_WINDOWS
                ? WindowsProcess.isTerminal(stream)
                : new ExecTerminalProvider().isPosixSystemStream(stream);
    }
}
