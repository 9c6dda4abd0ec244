/** Loads a data set into a database, and verifies the load against the files. Not public API. */
@NullMarked
package io.snbkit.audit.load;

import org.jspecify.annotations.NullMarked;
