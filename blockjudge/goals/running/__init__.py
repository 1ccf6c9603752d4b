"""Running an agent on the tasks. Workers import only `config`, which leaves out pandas and the builds."""
