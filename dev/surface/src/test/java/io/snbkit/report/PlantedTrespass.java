package io.snbkit.report;

import io.snbkit.embedded.internal.disk.Store;

/** Stands for a class of the report that reaches into the engine's internal packages. */
public record PlantedTrespass(Store store) {}
