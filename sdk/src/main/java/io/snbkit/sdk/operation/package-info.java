/** The 29 operations of SNB Interactive v1 and their results. */
@NullMarked
package io.snbkit.sdk.operation;

import org.jspecify.annotations.NullMarked;
