package io.sluice.it.benchmark;

import com.google.common.collect.Sets;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Prints how Sluice's runs of a query speed up as its cache fills, beside the warm times of the other engines. */
final class RepeatReport extends Report {
    static final Set<Engine> ENGINES =
            Sets.immutableEnumSet(Engine.DUCKDB, Engine.LOADED, Engine.UNCACHED, Engine.SLUICE);

    private static final List<Integer> RUNS_SHOWN = List.of(1, 2, 5);

    private final List<Double> againstFiles = new ArrayList<>();
    private final List<Double> againstLoaded = new ArrayList<>();
    private final List<Double> firstRunCosts = new ArrayList<>();

    RepeatReport(PrintWriter out, int runs) {
        super(
                out,
                runs,
                List.of("run 1", "run 2", "run 5", "warm", "cache=off", "duckdb", "ratio", "duckdb loaded", "ratio"));
    }

    @Override
    List<String> cells(Workload.Query query, Map<Engine, Trial> trials) {
        Trial sluice = trials.get(Engine.SLUICE);
        double warm = sluice.median(runs);
        double uncached = trials.get(Engine.UNCACHED).median(runs);
        double files = trials.get(Engine.DUCKDB).median(runs);
        double loaded = trials.get(Engine.LOADED).median(runs);
        if (counts(query) && !Double.isNaN(warm + uncached + files + loaded)) {
            againstFiles.add(files / warm);
            againstLoaded.add(loaded / warm);
            firstRunCosts.add(sluice.time(1) / uncached);
        }
        List<String> cells = new ArrayList<>();
        RUNS_SHOWN.forEach(run -> cells.add(format("%.1f", sluice.time(run))));
        cells.addAll(List.of(
                format("%.2f", warm),
                format("%.1f", uncached),
                format("%.1f", files),
                format("%.1fx", files / warm),
                format("%.2f", loaded),
                format("%.2fx", loaded / warm)));
        return cells;
    }

    @Override
    boolean counts(Workload.Query query) {
        return !query.mostlyFetching();
    }

    @Override
    void printMeans() {
        if (!againstFiles.isEmpty()) {
            out.printf(
                    Locale.ROOT,
                    "Geometric means of %d queries: %.2fx DuckDB on the files, %.2fx DuckDB on loaded tables;"
                            + " run 1 takes %.2f times as long as with cache=off.%n",
                    againstFiles.size(),
                    geometricMean(againstFiles),
                    geometricMean(againstLoaded),
                    geometricMean(firstRunCosts));
        }
    }
}
