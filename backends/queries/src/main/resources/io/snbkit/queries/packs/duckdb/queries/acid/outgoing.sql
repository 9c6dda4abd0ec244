SELECT target_id FROM snbkit_acid_item WHERE id = :id AND target_id > 0
