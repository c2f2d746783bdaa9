"""The quickest zlib at hand."""

try:
    from isal.isal_zlib import compress, decompress
except ImportError:  # ISA-L is built only for 64-bit x86 and ARM.
    from zlib import compress, decompress

__all__ = ["compress", "decompress"]
