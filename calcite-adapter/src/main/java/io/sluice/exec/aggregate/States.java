package io.sluice.exec.aggregate;

import io.sluice.column.Batch;
import io.sluice.column.DataType;
import io.sluice.column.Vector;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The accumulators of some recipes, for one thread. Their states, side by side, can be stored like any columns. */
final class States {
    private final List<AggregatePlan> recipes;
    private final List<Fold> folds;
    private final List<Accumulator> accumulators;
    private final List<RowChoice.Chooser> choosers;
    private final Vector[][] arguments;
    /** For each fold, room for as many vectors as its state has. */
    private final Vector[][] others;

    /** {@code feedTypes} has the types of the batches of each {@linkplain Fold#feed feed}. */
    States(List<AggregatePlan> recipes, List<List<DataType>> feedTypes) {
        this.recipes = recipes;
        folds = recipes.stream()
                .flatMap(recipe -> recipe.folds().stream())
                .distinct()
                .toList();
        accumulators = folds.stream()
                .map(fold -> fold.newAccumulator(feedTypes.get(fold.feed())))
                .toList();
        choosers = folds.stream()
                .map(fold -> new RowChoice.Chooser(fold.choice(), feedTypes.get(fold.feed())))
                .toList();
        arguments =
                folds.stream().map(fold -> new Vector[fold.columns().size()]).toArray(Vector[][]::new);
        others = accumulators.stream()
                .map(accumulator -> accumulator.state.clone())
                .toArray(Vector[][]::new);
    }

    /** Adds groups with no rows, up to that many in all. */
    void grow(int groups) {
        for (int fold = 0; fold < folds.size(); fold++) {
            accumulators.get(fold).grow(groups);
        }
    }

    void clear() {
        vectors().forEach(vector -> vector.reset(0));
    }

    /** Adds row i of a batch to group {@code groups[i]}. */
    void add(int feed, Batch batch, int[] groups) {
        for (int index = 0; index < folds.size(); index++) {
            Fold fold = folds.get(index);
            if (fold.feed() == feed) {
                RowChoice.Chooser chooser = choosers.get(index);
                Batch chosen = chooser.choose(batch, groups);
                for (int argument = 0; argument < arguments[index].length; argument++) {
                    arguments[index][argument] = chosen.column(fold.columns().get(argument));
                }
                accumulators.get(index).add(arguments[index], chooser.groups(), chosen.size());
            }
        }
    }

    /** Merges row i of stored states, which start at a column of the batch, into group {@code groups[i]}. */
    void merge(Batch stored, int firstColumn, int[] groups) {
        int column = firstColumn;
        for (int fold = 0; fold < others.length; fold++) {
            for (int part = 0; part < others[fold].length; part++) {
                others[fold][part] = stored.column(column++);
            }
            accumulators.get(fold).merge(others[fold], groups, stored.size());
        }
    }

    /** The states' columns, with a row for each group. */
    List<Vector> vectors() {
        List<Vector> vectors = new ArrayList<>();
        accumulators.forEach(accumulator -> Collections.addAll(vectors, accumulator.state));
        return vectors;
    }

    long usedBytes() {
        long bytes = 0;
        for (int fold = 0; fold < folds.size(); fold++) {
            for (Vector vector : accumulators.get(fold).state) {
                bytes += vector.usedBytes();
            }
        }
        return bytes;
    }

    /** One column of results for each recipe. They last until the states change. */
    List<Vector> finish() {
        return recipes.stream()
                .map(recipe -> recipe.finish(recipe.folds().stream()
                        .map(fold -> accumulators.get(folds.indexOf(fold)).state)
                        .toList()))
                .toList();
    }
}
