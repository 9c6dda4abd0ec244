/** Plans, causes, watches and heals the faults that strike during a history. */
@NullMarked
package io.snbkit.acid.internal.faults;

import org.jspecify.annotations.NullMarked;
