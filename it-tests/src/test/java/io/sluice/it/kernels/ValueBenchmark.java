package io.sluice.it.kernels;

import io.sluice.column.Vector;
import io.sluice.profile.FileProfile;
import io.sluice.profile.Profiler;
import io.sluice.profile.ReadOptions;
import io.sluice.scan.BadRows;
import io.sluice.scan.ChunkReader;
import io.sluice.scan.CsvScan;
import io.sluice.scan.Fields;
import io.sluice.scan.Input;
import io.sluice.scan.ScanOptions;
import io.sluice.value.format.ColumnFormat;
import java.io.IOException;
import java.time.LocalDate;
import java.util.SplittableRandom;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Turns the fields of one column into values, in the format that detection picks for them. */
@OperationsPerInvocation(KernelBenchmarks.ROWS)
public class ValueBenchmark extends KernelBenchmarks {
    private static final int WHOLE_FILE = 1 << 22;

    @Param({"BIGINT", "DECIMAL", "DOUBLE", "BOOLEAN", "DATE", "TIMESTAMP", "VARCHAR"})
    public String type;

    private ColumnFormat format;
    private Fields fields;
    private Vector values;

    @Setup
    public void splitFile() throws IOException {
        Input input = Input.of(SampleFile.of("value,other", random -> value(random) + ",1"));
        FileProfile profile = Profiler.profile(input, ReadOptions.DETECT);
        format = profile.columns().get(0).format();
        values = Vector.create(format.type());
        try (CsvScan scan = new CsvScan(input, profile.layout(), new ScanOptions(BadRows.ERROR, false, WHOLE_FILE))) {
            fields = new ChunkReader().read(scan, scan.claim()).fields(0);
        }
        if (!format.type().kind().name().equals(type) || fields.count() != ROWS || parse() != ColumnFormat.ALL_FIT) {
            throw new IllegalStateException("The sample was read as " + fields.count() + " " + format.type());
        }
    }

    @Benchmark
    public int parse() {
        return format.read(fields, values);
    }

    private String value(SplittableRandom random) {
        String day = LocalDate.ofEpochDay(random.nextInt(20_000)).toString();
        return switch (type) {
            case "BIGINT" -> String.valueOf(random.nextInt(1 << random.nextInt(4, 30)));
            case "DECIMAL" -> "%d.%02d".formatted(random.nextInt(1000), random.nextInt(100));
            case "DOUBLE" -> String.valueOf(random.nextDouble());
            case "BOOLEAN" -> String.valueOf(random.nextBoolean());
            case "DATE" -> day;
            case "TIMESTAMP" -> "%s %02d:%02d:30".formatted(day, random.nextInt(24), random.nextInt(60));
            default -> "item " + "x".repeat(random.nextInt(16));
        };
    }
}
