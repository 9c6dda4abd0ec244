UPDATE snbkit_acid_item SET val = val + :value WHERE id = :id AND target_id = :targetId
