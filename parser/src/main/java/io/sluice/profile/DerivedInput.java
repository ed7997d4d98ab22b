package io.sluice.profile;

import io.sluice.scan.Input;

/** An input whose bytes are made from another's, and that stands for the same file. */
interface DerivedInput extends Input {
    Input base();

    @Override
    default String name() {
        return base().name();
    }

    @Override
    default String settingPrefix() {
        return base().settingPrefix();
    }

    @Override
    default boolean isGrowing() {
        return base().isGrowing();
    }
}
