"""What is built on the core. Only `app.py` names a feature, and no feature knows another."""
