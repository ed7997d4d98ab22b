package io.sluice.it.kernels;

import io.sluice.scan.ScanKernel;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/** The settings that all kernel benchmarks share. Scores are nanoseconds a row. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
public abstract class KernelBenchmarks {
    static final int ROWS = 1 << 15;

    /**
     * Runs the benchmarks with JMH's command-line options. Unless those name a kernel, it runs each that this JVM has.
     */
    public static void main(String[] arguments) throws CommandLineOptionException, RunnerException {
        CommandLineOptions given = new CommandLineOptions(arguments);
        OptionsBuilder options = new OptionsBuilder();
        if (!given.getParameter("kernel").hasValue()) {
            options.param(
                    "kernel",
                    ScanKernel.available().stream().map(ScanKernel::name).toArray(String[]::new));
        }
        new Runner(options.parent(given).shouldFailOnError(true).build()).run();
    }
}
