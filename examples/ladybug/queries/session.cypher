// Ladybug follows a path for at most 30 hops unless it is told otherwise.
CALL var_length_extend_max_depth = 30000
