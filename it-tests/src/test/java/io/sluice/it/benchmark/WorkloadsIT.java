package io.sluice.it.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorkloadsIT {
    @ParameterizedTest
    @CsvSource({"events, 0.005", "shapes, 0.005", "sensors, 0.002", "tpch, 0.01"})
    void sluiceAndDuckDbAgree(String workload, String scale, @TempDir Path data) {
        StringWriter report = new StringWriter();
        int status = BenchmarkCommand.commandLine()
                .setOut(new PrintWriter(report))
                .setErr(new PrintWriter(report))
                .execute(workload, "--scale", scale, "--data", data.toString(), "--warm-ups=0", "--runs=1");
        assertThat(report.toString()).contains("geometric mean", "All answers agree.");
        assertThat(status).isZero();
    }
}
