/** The reference engine, which holds a data set in this process's memory. */
@NullMarked
package io.snbkit.embedded;

import org.jspecify.annotations.NullMarked;
