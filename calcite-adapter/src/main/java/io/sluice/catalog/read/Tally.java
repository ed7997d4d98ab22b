package io.sluice.catalog.read;

import io.sluice.catalog.read.Damage.Treatment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Counts the damaged rows of a stretch of one file, and keeps the first few of each treatment. */
public final class Tally {
    private static final int NAMED = 5;
    private static final int BYTES_PER_DAMAGE = 350;

    private final Map<Treatment, Group> groups = new EnumMap<>(Treatment.class);

    private static final class Group {
        final List<Damage> first = new ArrayList<>();
        long count;

        void add(List<Damage> damages, long more) {
            first.addAll(damages.subList(0, Math.min(damages.size(), NAMED - first.size())));
            count += more;
        }
    }

    /** Counts rows that are in file order. */
    static Tally of(List<Damage> damages) {
        Tally tally = new Tally();
        damages.forEach(damage -> tally.group(damage.treatment()).add(List.of(damage), 1));
        return tally;
    }

    /** Adds the stretch that follows this one. */
    public void add(Tally later) {
        later.groups.forEach((treatment, group) -> group(treatment).add(group.first, group.count));
    }

    public Tally copy() {
        Tally copy = new Tally();
        copy.add(this);
        return copy;
    }

    /** About the heap that it takes. */
    public long bytes() {
        return groups.values().stream()
                .mapToLong(group -> BYTES_PER_DAMAGE * (1L + group.first.size()))
                .sum();
    }

    public boolean isEmpty() {
        return groups.isEmpty();
    }

    /** One warning for each treatment. */
    public List<String> warnings(CsvFile file, boolean wholeFile) {
        long[] offsets = groups.values().stream()
                .flatMap(group -> group.first.stream())
                .sorted(Comparator.comparingLong(Damage::offset))
                .mapToLong(Damage::offset)
                .toArray();
        long[] lines = file.linesAt(offsets);
        List<String> warnings = new ArrayList<>();
        groups.forEach((treatment, group) -> {
            String named = group.first.stream()
                    .map(damage -> Long.toString(lines[Arrays.binarySearch(offsets, damage.offset())]))
                    .collect(Collectors.joining(", "));
            Damage first = group.first.getFirst();
            warnings.add(file.stored().path() + ": " + treatment.of(group.count)
                    + (wholeFile ? "" : " in the part that was read")
                    + (group.count == 1 ? " (line " : " (lines ") + named + (group.count > NAMED ? ", ...)" : ")")
                    + (group.count == 1 ? ": " : ". In the first, ") + first.cause() + ": " + first.excerpt());
        });
        return warnings;
    }

    private Group group(Treatment treatment) {
        return groups.computeIfAbsent(treatment, _ -> new Group());
    }
}
