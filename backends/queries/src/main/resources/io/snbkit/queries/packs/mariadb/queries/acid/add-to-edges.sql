UPDATE snbkit_acid_item SET val = val + :value WHERE target_id = :id
