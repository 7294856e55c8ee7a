from PIL import Image

from render.packed_cache import packed_cache


def test_a_picture_is_drawn_again_only_once_its_packed_copy_has_gone():
    drawn = []

    @packed_cache(whole=1, packed=2)
    def square(alpha):
        drawn.append(alpha)
        return Image.new("RGBA", (3, 2), (1, 2, 3, alpha))

    for alpha in (0, 100, 0, 255, 100):
        assert square(alpha) == Image.new("RGBA", (3, 2), (1, 2, 3, alpha))
    assert drawn == [0, 100, 255, 100]
    assert square(100) is square(100)
