/** The transactions that the ACID suite runs on, either step by step or as whole programs. */
@NullMarked
package io.snbkit.sdk.transaction;

import org.jspecify.annotations.NullMarked;
