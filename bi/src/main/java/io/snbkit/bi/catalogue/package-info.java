/** Names the BI workload's reads, with their parameters and columns. Not public API. */
@NullMarked
package io.snbkit.bi.catalogue;

import org.jspecify.annotations.NullMarked;
