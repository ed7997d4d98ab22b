package io.sluice.it.generator;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Seeded random choices. */
public final class Dice {
    private final SplittableRandom random;

    public Dice(long seed) {
        random = new SplittableRandom(seed);
    }

    /** Both ends are included. */
    int between(int least, int most) {
        return random.nextInt(least, most + 1);
    }

    boolean oneIn(int odds) {
        return random.nextInt(odds) == 0;
    }

    <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    String pick(String... choices) {
        return pick(List.of(choices));
    }

    <T> List<T> several(int least, int most, Supplier<T> item) {
        return Stream.generate(item).limit(between(least, most)).toList();
    }

    String joined(int least, int most, String separator, Supplier<String> item) {
        return Stream.generate(item).limit(between(least, most)).collect(joining(separator));
    }
}
