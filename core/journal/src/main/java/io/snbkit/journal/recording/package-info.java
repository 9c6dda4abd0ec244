/** Records a run's updates and a sample of its answers. Not public API. */
@NullMarked
package io.snbkit.journal.recording;

import org.jspecify.annotations.NullMarked;
