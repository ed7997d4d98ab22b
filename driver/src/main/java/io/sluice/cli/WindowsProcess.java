package io.sluice.cli;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.nio.charset.StandardCharsets.UTF_16LE;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.nio.charset.Charset;
import org.jline.terminal.spi.SystemStream;

/** Asks Windows what Java does not tell about this process. */
@SuppressWarnings("restricted") // The jar's manifest allows these calls.
final class WindowsProcess {
    private WindowsProcess() {}

    /** JLine would run the program {@code test} for this, which Windows lacks. */
    static boolean isTerminal(SystemStream stream) {
        int descriptor = switch (stream) {
            case Input -> 0;
            case Output -> 1;
            case Error -> 2;
        };
        return (int) call("ucrtbase", "_isatty", FunctionDescriptor.of(JAVA_INT, JAVA_INT), descriptor) != 0;
    }

    /** Whether the command has characters that the system's code page lacks, which reach Java as question marks. */
    static boolean lostArgumentCharacters() {
        MemorySegment command = (MemorySegment) call("kernel32", "GetCommandLineW", FunctionDescriptor.of(ADDRESS));
        String typed = command.reinterpret(Integer.MAX_VALUE).getString(0, UTF_16LE);
        return !Charset.forName(System.getProperty("sun.jnu.encoding"))
                .newEncoder()
                .canEncode(typed);
    }

    private static Object call(String library, String function, FunctionDescriptor signature, Object... arguments) {
        try {
            MemorySegment address =
                    SymbolLookup.libraryLookup(library, Arena.global()).findOrThrow(function);
            return Linker.nativeLinker().downcallHandle(address, signature).invokeWithArguments(arguments);
        } catch (Throwable e) {
            throw new IllegalStateException("Cannot call " + function + " of Windows", e);
        }
    }
}
